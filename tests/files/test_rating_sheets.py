"""`kiin rating`, through the command. The names are made up."""

import json
import re
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

import kiin.files
from kiin.cli import main
from kiin.presentation.language import translate
from kiin.presentation.sheet_faults import PHRASES
from kiin.presentation.wording import SENTENCES
from tests.support.shared import SHARED, needs_shared

MEMBERS = "name,rank,rating\n青木 翠,14級,\n髙木 実,15級,\nAnn,八段,2950\n"
HEADER = "date,black,white,stones,komi,winner\n"
EXAMPLE = HEADER + "2026-07-01,青木翠,髙木　実,互先,,青木 翠\n"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def kiin_rating(*arguments, locale="C"):
    runner = CliRunner(env={"LC_ALL": locale})
    return runner.invoke(main, ["rating", *map(str, arguments)], catch_exceptions=False)


def run(results, *options, members=MEMBERS, locale="C"):
    Path("members.csv").write_text(members, encoding="utf-8")
    Path("results.csv").write_text(results, encoding="utf-8")
    return kiin_rating("members.csv", "results.csv", *options, locale=locale)


def faults(results, **options):
    done = run(results, "--json", **options)
    assert (done.exit_code, done.stdout) == (1, "")
    return done.stderr.splitlines()


@pytest.mark.parametrize("komi", ["5目半", "5.5", "0"])
def test_an_even_game_with_another_komi_counts_as_in_an_import_and_is_pointed_out(komi):
    usual, done = run(EXAMPLE, "--json"), run(EXAMPLE.replace("互先,", f"互先,{komi}"), "--json")
    assert (done.exit_code, done.stdout, usual.stderr) == (0, usual.stdout, "")
    assert done.stderr.startswith("results.csv: Even games with a komi that the rules do not offer: 1,")
    assert "row 2" in done.stderr


@needs_shared
@pytest.mark.parametrize("case", ["rating-small", "rating-season"])
def test_the_shared_cases_agree(case):
    folder = SHARED / "cases" / case
    done = kiin_rating(folder / "members.csv", folder / "results.csv", "--json")
    assert json.loads(done.stdout) == json.loads((folder / "expected.json").read_bytes())


def test_the_books_example_comes_out_in_the_members_order_and_a_rating_outweighs_a_rank():
    assert json.loads(run(EXAMPLE, "--json").stdout)["members"] == [
        {"name": "青木 翠", "rating": 1709, "rank": "14級"},
        {"name": "髙木 実", "rating": 1591, "rank": "15級以下"},
        {"name": "Ann", "rating": 2950, "rank": "2級"},
    ]


def test_the_table_lines_up_kanji_with_letters_and_puts_the_strongest_first():
    assert run(EXAMPLE).stdout.splitlines() == [
        "Name         Rank  Rating  Start  Change  Won  Lost",
        "-------  --------  ------  -----  ------  ---  ----",
        "Ann           2級    2950   2950       0    0     0",
        "青木 翠      14級    1709   1700      +9    1     0",
        "髙木 実  15級以下    1591   1600      -9    0     1",
    ]


def test_explain_shows_the_sum_the_clause_and_both_changes():
    shown = run(EXAMPLE, "--explain").stdout
    for part in ("row 2", "{1600 − (1700 ± 0)} × 0.03 = 9", "Rating formula", "1700 → 1709", "1600 → 1591"):
        assert part in shown


def test_games_count_by_date_and_then_in_the_sheets_order():
    rows = [f"{day},青木翠,髙木実,0,6.5,髙木実\n" for day in ("2026/10/1", "R8.9.1", "2026-09-01")]
    changes = json.loads(run(HEADER + "".join(rows), "--json", "--explain").stdout)["changes"]
    assert [change["row"] for change in changes] == [3, 4, 2]
    assert [change["ruling"]["facts"]["winner_rating"] for change in changes] == [1600, 1615, 1629]


def test_one_workbook_may_hold_both_sheets_with_excels_dates_and_a_merged_one():
    book = openpyxl.Workbook()
    for row in (["氏名", "点数"], ["青木", 2000], ["白石", 2000]):
        book.active.append(row)
    games = book.create_sheet()
    games.append(["勝者", "日付", "黒", "白", "置石", "コミ"])
    for day in (datetime.fromisoformat("2026-07-02 19:30"), date(2026, 7, 1), None):
        games.append(["青木", day, "青木", "白石", 0, 6.5])
    games.merge_cells("B3:B4")
    book.save("club.xlsx")
    changes = json.loads(kiin_rating("club.xlsx", "club.xlsx", "--json", "--explain").stdout)["changes"]
    assert [(each["row"], each["date"]) for each in changes] == [
        (3, "2026-07-01"),
        (4, "2026-07-01"),
        (2, "2026-07-02"),
    ]


@pytest.mark.parametrize(
    ("row", "place", "words"),
    [
        ("2026-07-01,高木実,青木翠,0,,青木翠", 'black, "高木実"', "The nearest: 髙木 実"),
        ("01/07/2026,髙木実,青木翠,0,,青木翠", 'date, "01/07/2026"', "more than one way"),
        ("2026-07-01,青木翠,青木 翠,0,,青木翠", 'white, "青木 翠"', "same member"),
        ("2026-07-01,髙木実,青木翠,0,,Ann", 'winner, "Ann"', "髙木実 or 青木翠"),
        ("2026-07-01,髙木実,青木翠,0,,", "winner", "blank"),
        ("2026-07-01,髙木実,青木翠,先,,青木翠", "komi", "Only an even game"),
        ("2026-07-01,髙木実,青木翠,10,,青木翠", 'stones, "10"', "[Ishioto"),
        ("2026-07-01,髙木実,青木翠,2,逆コミ5,青木翠", 'komi, "逆コミ5"', "[Ishioto"),
        ("2026-07-01,髙木実,Ann,9,-4,Ann", 'white, "Ann"', "1350"),
    ],
)
def test_a_fault_names_its_file_row_column_and_value(row, place, words):
    (line,) = faults(HEADER + row)
    assert line.startswith(f"results.csv, row 2, column {place}: ")
    assert words in line


def test_the_gap_is_the_one_at_the_time_of_the_game():
    closes_the_gap = "2026-06-01,髙木実,青木翠,0,,髙木実\n"
    assert run(HEADER + "2026-07-01,髙木実,Ann,9,-4,Ann\n" + closes_the_gap).exit_code == 0


def test_the_faults_of_both_sheets_come_together_and_a_members_fault_is_not_repeated_in_their_games():
    results = HEADER + "2026-07-01,Bo,Ann,0,,Bo\n2026-07-01,髙木実,Ann,9,0,Ann\nsoon,Bo,Ann,0,,Bo\n"
    assert [line.split(":")[0] for line in faults(results, members=MEMBERS + "Bo,,\n")] == [
        "members.csv, row 5, column rank",
        'results.csv, row 3, column white, "Ann"',
        'results.csv, row 4, column date, "soon"',
    ]


def test_results_are_still_checked_when_the_members_cannot_be_read():
    first, second = faults(HEADER + "soon,Bo,Ann,0,,Bo\n", members="name\nBo\n")
    assert "rank (段級位) / rating (点数)" in first
    assert "soon" in second


def test_a_cell_cannot_act_on_the_terminal():
    (line,) = faults(HEADER + '2026-07-01,髙木実,青木翠,0,,"\x1b[2J\u202e{x}\nok"\n')
    assert r"\x1b[2J\u202e{x}\nok" in line


def test_a_japanese_terminal_is_answered_in_japanese():
    assert run(EXAMPLE, locale="ja_JP.UTF-8").stdout.startswith("氏名")
    (line,) = faults(HEADER + "2026-07-01,Ann,Ann,0,,Ann", locale="ja_JP.UTF-8")
    assert line == "results.csv 2行目 white列「Ann」: 黒と白が同じ会員です。"


def test_every_fault_code_is_worded_in_both_languages():
    sources = Path(kiin.files.__file__).parent.rglob("*.py")
    codes = {code for path in sources for code in re.findall(r'"(sheet_\w+)"', path.read_text("utf-8"))}
    assert codes - SENTENCES.keys() == set(PHRASES)
    for english in PHRASES.values():
        japanese = translate("sheets", "ja", english)
        assert japanese != english
        assert set(re.findall("{.*?}", japanese)) == set(re.findall("{.*?}", english))


def test_a_terminal_without_kanji_gets_escapes_and_no_traceback():
    run(EXAMPLE)
    done = CliRunner(charset="cp1252").invoke(main, ["rating", "members.csv", "results.csv"])
    assert (done.exit_code, r"\u9752" in done.stdout) == (0, True)


def test_a_wrong_call_exits_with_2():
    assert kiin_rating().exit_code == kiin_rating("no.csv", "such.csv").exit_code == 2


def test_a_jigo_is_whites_win():
    row = HEADER + "2026-07-01,髙木 実,青木 翠,先,0,{}\n"
    jigo = run(row.format("持碁"), "--json")
    assert (jigo.exit_code, jigo.stdout) == (0, run(row.format("青木 翠"), "--json").stdout)


def test_a_member_with_no_strength_is_a_fault_only_if_they_played_or_nobody_has_one():
    members = MEMBERS + "Bob,,\n"
    assert run(EXAMPLE, "--json", members=members).stdout == run(EXAMPLE, "--json").stdout
    [played] = faults(EXAMPLE + "2026-07-02,Bob,Ann,0,,Ann\n", members=members)
    [nobody] = faults(HEADER, members="name,rank\nBob,\n")
    assert all("needs a rank or a rating" in fault for fault in (played, nobody))
