import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from kiin.cli import main
from tests.support.shogi_records import GAME, PROBLEM

SHUFFLE = "position startpos moves" + " 5i5h 5a5b 5h5i 5b5a" * 3


@pytest.fixture(autouse=True)
def in_folder_of_records(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    records = {
        "game.kifu": GAME,
        "problem.ki2u": PROBLEM,
        "unclear.ki2u": "\n▲５八金",
        "broken.csa": "PI\n+77",
    }
    records["two.usi"] = f"{SHUFFLE}\n{SHUFFLE} 7g7f"
    for name, text in records.items():
        Path(name).write_text(text, encoding="utf-8")


def kiin(command, *more, language="C"):
    return CliRunner().invoke(
        main, [*command.split(), *more], env={"LC_ALL": language}, catch_exceptions=False
    )


def fields(result, *names):
    return [tuple(json.loads(line)[name] for name in names) for line in result.stdout.splitlines()]


def test_check_prints_the_fixed_fields_and_a_resignation_decides_nothing():
    result = kiin("check --json game.kifu problem.ki2u")
    assert fields(result, "game", "black", "moves", "illegal_move", "winner", "error") == [
        ("shogi", "能勢 太郎", 5, None, None, None),
        ("shogi", None, 1, None, "black", None),
    ]
    assert fields(result, "position")[1] == ("4k4/4G4/4P4/9/9/9/9/9/9 w 2r2b3g4s4n4l17p 2",)
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize(("rules", "winner"), [("standard", None), ("postal", "white")])
def test_the_first_verdict_decides_and_later_moves_still_count(rules, winner):
    assert fields(kiin(f"check --json --rules {rules} two.usi"), "winner", "moves", "notes") == [
        (winner, 12, []),
        (winner, 13, ["The rules end the game at move 12, but the record goes on."]),
    ]


@pytest.mark.parametrize("language", ["C", "ja_JP.UTF-8"])
def test_a_broken_file_is_named_with_its_line_and_leaves_the_others(language):
    result = kiin("check --json broken.csa unclear.ki2u game.kifu", language=language)
    broken, unclear = result.stderr.splitlines()
    assert (broken.split()[0], unclear.split()[0], result.exit_code) == (
        "broken.csa:2:",
        "unclear.ki2u:2:",
        1,
    )
    assert "５八金右, ５八金左" in unclear
    assert fields(result, "moves", "illegal_move") == [(0, None), (0, 1), (5, None)]


def test_kif_is_written_in_shift_jis_and_kifu_in_utf_8():
    assert kiin("convert game.kifu --to kif -o game.kif").exit_code == 0
    assert Path("game.kif").read_bytes() == GAME.replace("UTF-8", "Shift_JIS").encode("cp932")
    assert kiin("convert game.kif --to kifu").stdout_bytes == GAME.encode()


def test_a_character_that_shift_jis_lacks_is_marked_and_named():
    Path("a.kifu").write_text("先手：𠮷田", encoding="utf-8")
    result = kiin("convert a.kifu --to kif")
    assert ("先手：〓田" in result.stdout_bytes.decode("cp932"), "𠮷" in result.stderr) == (True, True)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("game.kifu --to sgf", 2, "Choose from: kif"),
        ("two.usi --to kif", 2, "--game"),
        ("two.usi --to kif --game 3", 2, "number 2"),
        ("broken.csa --to kif", 1, "broken.csa:2:"),
        ("unclear.ki2u --to kif", 1, "Nothing was written"),
    ],
)
def test_a_conversion_that_cannot_be_made_says_why_and_writes_nothing(arguments, status, words):
    result = kiin(f"convert {arguments} -o out")
    assert (result.exit_code, words in result.stderr, Path("out").exists()) == (status, True, False)


def test_one_game_is_picked_out_of_several():
    assert kiin("convert two.usi --game 2 --to usi").stdout == f"{SHUFFLE} 7g7f\n"


def test_perft_prints_the_count_alone():
    assert kiin("perft shogi 3 --rules postal").stdout == "25470\n"
    assert kiin("perft shogi 1 --sfen", "4k4/9/9/9/9/9/9/9/4K4 b - 1").stdout == "5\n"


def test_perft_refuses_an_impossible_position():
    result = kiin("perft shogi 1 --sfen", "9/9 b - 1")
    assert (result.exit_code, result.stdout, result.stderr.split()[0]) == (1, "", "--sfen:")
