import csv
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from kiin.cli import main
from tests.support.shared import SHARED, needs_shared

# Black has 10 points and a dead stone, and White has 5.
FINISHED = "(;SZ[5]KM[{komi}]RE[W+99]PB[山田]PW[Aki]AB[ca:ce]AW[da:de][ab];B[];W[]TB[aa:be]TW[ea:ee])"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def kiin(*arguments, language="C", **files):
    for name, text in files.items():
        Path(f"{name}.sgf").write_text(text, encoding="utf-8")
    names = [f"{name}.sgf" for name in files]
    return CliRunner().invoke(main, [*arguments, *names], env={"LC_ALL": language}, catch_exceptions=False)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def manifest(folder):
    with (SHARED / "records" / folder / "MANIFEST.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return {str(SHARED / "records" / folder / row["file"]): row for row in rows}


def test_check_prints_the_fixed_fields_for_each_game():
    result = kiin("check", "--json", a="(;PB[山田];B[aa];W[])(;B[bb])")
    first, second = lines(result)
    assert first == {
        "file": "a.sgf",
        "game": "go",
        "black": "山田",
        "white": None,
        "moves": 2,
        "illegal_move": None,
        "position": None,
        "winner": None,
        "verdict": None,
        "error": None,
        "fault": None,
        "notes": [],
    }
    assert (second["moves"], result.exit_code, result.stderr) == (1, 0, "")


def test_an_illegal_move_is_a_fault_named_with_its_file_and_line():
    result = kiin("check", "--json", a="(;B[aa]\n;W[aa])")
    (game,) = lines(result)
    assert (game["moves"], game["illegal_move"], game["error"], result.exit_code) == (1, 2, None, 1)
    assert result.stderr == "a.sgf:2: Move 2, White A19, is illegal: there is already a stone there.\n"


@pytest.mark.parametrize("command", ["check", "count"])
def test_bad_files_do_not_stop_the_others(command):
    Path("picture.sgf").write_bytes(bytes(range(256)))
    Path("empty").mkdir()
    result = kiin(
        command, "--json", "missing.sgf", "empty", "picture.sgf", cut="(;B[a", good=FINISHED.format(komi=0)
    )
    assert [bool(line["error"]) for line in lines(result)] == [True, True, True, True, False]
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 4)


@pytest.mark.parametrize("call", [["check"], ["count"], ["check", "--encoding", "rot13", "a.sgf"]])
def test_a_wrong_call_exits_with_2(call):
    assert kiin(*call).exit_code == 2


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_control_characters_in_a_record_do_not_reach_the_terminal(options):
    result = kiin("check", *options, a="(;PB[山田\x1b[2J\x9b\u202e])(;SZ[\x1b[2J])")
    assert "山田" in result.stdout
    assert result.output.replace("\n", "").isprintable()


@pytest.mark.parametrize(("komi", "text"), [(0, "B+6"), (6.5, "W+0.5"), (6, "0"), (-3.5, "B+9.5")])
def test_count_uses_the_marks_and_komi_and_not_the_recorded_result(komi, text):
    (line,) = lines(kiin("count", "--json", a=FINISHED.format(komi=komi)))
    assert (line["file"], line["result"], line["dead"]) == ("a.sgf", text, ["A4"])


def test_count_shows_a_person_the_sum_in_their_language():
    assert kiin("count", language="ja_JP.UTF-8", a=FINISHED.format(komi=6.5)).stdout.splitlines() == [
        "a.sgf: 黒 山田・白 Aki: 白半目勝ち（W+0.5）",
        "  黒：地 10 + アゲハマ 1 = 11",
        "  白：地 5 + アゲハマ 0 + コミ 6.5 = 11.5",
        "  死に石：1の二",
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("(;B[aa];W[aa]TB[bb])", "occupied"),
        (FINISHED.format(komi=9999), "unclear_komi"),
    ],
)
def test_count_refuses_to_guess(text, code):
    result = kiin("count", "--json", a=text)
    (line,) = lines(result)
    assert (line["result"], line["fault"]["code"], result.exit_code) == (None, code, 1)


def test_count_works_out_the_dead_stones_without_marks_or_when_told_to_ignore_them():
    unmarked = "(;SZ[9]KM[6.5]RE[W+9]AB[ea:ei]AW[da:di][gc]{marks})"
    marked = unmarked.format(marks="TW[aa]")
    for arguments, text, answer in [
        ((), unmarked.format(marks=""), ("B+3.5", ["G7"])),
        ((), marked, ("W+33.5", [])),
        (("--ignore-marks",), marked, ("B+3.5", ["G7"])),
    ]:
        (line,) = lines(kiin("count", "--json", *arguments, a=text))
        assert (line["result"], line["dead"]) == answer


@needs_shared
@pytest.mark.parametrize("folder", ["sgf", "go-counted"])
def test_public_records_are_read_with_the_move_counts_of_their_manifest(folder):
    rows = manifest(folder)
    first_games = {line["file"]: line for line in reversed(lines(kiin("check", "--json", *rows)))}
    assert first_games.keys() == rows.keys()
    for file, game in first_games.items():
        assert game["fault"] is None, file
        # This one's opening bracket is lost, and the manifest counts a variation as if it were the game.
        if not file.endswith("1550745395080010073.sgf"):
            assert rows[file]["moves"] in ("", str(game["moves"])), file


@needs_shared
def test_every_public_counted_game_comes_to_its_result_just_where_its_marks_match_it():
    rows = manifest("go-counted")
    result = kiin("count", "--json", *rows)
    counted = {line["file"]: line["result"] for line in lines(result)}
    assert (result.exit_code, counted.keys()) == (0, rows.keys())
    for file, row in rows.items():
        recorded = f"{row['RE'][:2]}{float(row['RE'][2:]):g}"
        assert (counted[file] == recorded) == (row["marks_match_RE"] == "1"), file


def test_convert_takes_the_format_from_the_name_that_it_writes():
    Path("a.usi").write_text("position startpos moves 7g7f")
    assert kiin("convert", "a.usi", "-o", "b.CSA").exit_code == 0
    assert "+7776FU" in Path("b.CSA").read_text()
    for unnamed in (["-o", "b.txt"], []):
        result = kiin("convert", "a.usi", *unnamed)
        assert (result.exit_code, "--to" in result.stderr) == (2, True)


def test_convert_never_replaces_the_original():
    both = "(;B[aa])(;B[bb])"
    result = kiin("convert", "--game", "1", "--to", "sgf", "-o", "./a.sgf", a=both)
    assert (result.exit_code, Path("a.sgf").read_text()) == (2, both)
