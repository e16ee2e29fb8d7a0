"""`kiin league`, through the command. The names are made up."""

import json
import subprocess
import sys
from pathlib import Path

import openpyxl
import pylopdf
import pytest
from click.testing import CliRunner

from kiin.cli import main
from tests.support.shared import SHARED, needs_shared

ROSTER = """class,seed,name,status,next
1,1,青木 翠,,
1,2,髙木 実,withdrawn,
1,3,赤井 茜,,no
2,1,Ann,,
2,2,Bob,sanctioned,
2,3,Cy,,
,,新井 芽,,
"""
HEADER = "leg,black,white,winner\n"
RESULTS = f"""{HEADER}1,青木 翠,髙木 実,髙木 実
1,赤井 茜,青木 翠,unfinished
1,Ann,Bob,Bob
2,青木 翠,赤井 茜,赤井 茜
2,Ann,Cy,Cy
"""
PDF = ("--pdf", "out", "--club", "Green Club", "--term", "3", "--year", "2025")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def kiin_league(*arguments, locale="C"):
    runner = CliRunner(env={"LC_ALL": locale})
    return runner.invoke(main, ["league", *map(str, arguments)], catch_exceptions=False)


def run(*options, roster=ROSTER, results=RESULTS, locale="C", encoding="utf-8"):
    Path("roster.csv").write_text(roster, encoding=encoding)
    Path("results.csv").write_text(results, encoding=encoding)
    return kiin_league("roster.csv", "results.csv", *options, locale=locale)


def reported(*options, **sheets):
    done = run("--json", *options, **sheets)
    assert (done.exit_code, done.stderr) == (0, "")
    return json.loads(done.stdout)


def faults(*options, **sheets):
    done, japanese = run(*options, **sheets), run(*options, **sheets, locale="ja_JP.UTF-8")
    assert (done.exit_code, done.stdout) == (1, "")
    assert len(japanese.stderr.splitlines()) == len(done.stderr.splitlines())
    return done.stderr.splitlines()


@needs_shared
@pytest.mark.parametrize(("case", "plan"), [("league-plan-a-swap", "A"), ("league-plan-b-churn", "B")])
def test_the_shared_cases_agree(case, plan):
    folder = SHARED / "cases" / case
    done = kiin_league(folder / "roster.csv", folder / "results.csv", "--plan", plan, "--json")
    assert json.loads(done.stdout) == json.loads((folder / "expected.json").read_bytes())


def test_a_game_with_no_row_is_unfinished_or_lost_by_a_withdrawn_player():
    assert [tuple(each.values()) for each in reported()["standings"]] == [
        (1, 1, "赤井 茜", 1 + 5 + 5 + 5, 13),
        (1, 2, "髙木 実", 5 + 2 + 2 + 2, 12),
        (1, 3, "青木 翠", 2 + 1 + 2 + 5, 11),
        (2, 1, "Cy", 1 + 5 + 5 + 5, 12),
        (2, 2, "Ann", 1 + 2 + 5 + 5, 11),
        (2, 3, "Bob", 2 + 2 + 2 + 2, 10),
    ]


def test_the_sanctioned_and_those_who_say_no_leave_and_a_newcomer_goes_last():
    assert reported()["next"] == [["髙木 実", "Cy", "青木 翠", "Ann", "新井 芽"]]


def test_sheets_typed_in_japanese_give_the_same_result():
    roster = """第３期 編成表
氏名,クラス,順位,段級位,状態,次期
Cy,第二クラス,3位,,一時中断,〇
青木 翠,名人,１,三段,－,参加
髙木 実,名人クラス,２,,途中休場,
赤井 茜,１,３,,,不参加
Ann,２,1.0,,,
Bob,2組,2,,処置者,
新井 芽,,,5級,,
"""
    results = """期間,先手,後手,勝者
前半,青木翠,髙木　実,後手
前半戦,赤井 茜,青木 翠,未了
１,ＡＮＮ,Bob,bob
後半,青木 翠,赤井 茜,赤井茜
後半戦,Ann,Cy,Cy
"""
    assert reported(roster=roster, results=results, encoding="cp932") == reported()


def test_both_sheets_may_be_tabs_of_one_workbook():
    book = openpyxl.Workbook()
    for tab, text in ((book.active, ROSTER), (book.create_sheet(), RESULTS)):
        for line in text.splitlines():
            tab.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.save("league.xlsx")
    assert json.loads(kiin_league("league.xlsx", "league.xlsx", "--json").stdout) == reported()


def test_plan_b_has_its_own_names_for_its_legs():
    games = "{},Ann,Cy,Cy\n{},Cy,Ann,Ann\n{},Cy,Ann,Cy\n"
    named = reported("--plan", "B", results=HEADER + games.format("中期", "前期戦", "後期"))
    assert named == reported("--plan", "B", results=HEADER + games.format(2, 1, 3))
    assert "--plan A" in faults("--plan", "B", results=HEADER + "後半,Ann,Cy,Cy\n")[0]


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("1,青木 翠,Ann,Ann", "青木 翠 (class 1) and Ann (class 2) do not meet"),
        ("1,Ann,Cy,Cy", "In leg 1, Cy is sente against Ann"),
        ("2,Ann,Cy,Ann", "Row 6 already has the game of Ann and Cy in leg 2"),
        ("3,Cy,Ann,Cy", "add --plan B"),
        ("後期,Cy,Ann,Cy", "add --plan B"),
        ("4,Cy,Ann,Cy", "Write the leg as"),
        ("1,Cy,Ann,Bob", "The winner is Cy or Ann"),
        ("1,Cy,Ann,引き分け", "The winner is Cy or Ann"),
        ("1,Cy,Ann,", "The cell is blank"),
        ("1,高木 実,赤井 茜,未了", "The nearest: 髙木 実"),
        ("1,Cy,Cy,Cy", "Cy is both sente and gote"),
        ("1,Cy,新井 芽,Cy", "新井 芽 has no class"),
    ],
)
def test_a_result_that_cannot_be_is_refused_by_row(row, words):
    (fault,) = faults(results=f"{RESULTS}{row}\n")
    assert fault.startswith("results.csv, row 7") and words in fault


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("2,3,Di,,", "Di has the same seed as Cy in row 7"),
        ("2,5,Di,,", "Di's class has no seed 4"),
        ("2,,Di,,", "Di has a class, and so needs a seed"),
        (",4,Di,,", "Di has no class"),
        (",,Di,withdrawn,", "Di has no class"),
        ("3,1,Di,,", "A class has 2 to 9 players"),
        ("B,1,Di,,", "Write the class as a number"),
        ("2,4,ann,,", "Row 5 has the same name"),
        ("2,4,Di,away,", "A status is"),
        ("2,4,Di,,maybe", "Write no (不参加)"),
    ],
)
def test_a_roster_row_that_cannot_be_is_refused_once(row, words):
    (fault,) = faults(roster=f"{ROSTER}{row}\n")
    assert fault.startswith("roster.csv, row 9") and words in fault


def test_a_skipped_class_and_a_class_of_ten_are_refused():
    ten = "".join(f"4,{seed},Player {seed},,\n" for seed in range(1, 11))
    skipped, crowded = faults(roster=ROSTER + ten)
    assert "Nobody is in class 3" in skipped and "has 10" in crowded


def test_the_faults_of_both_sheets_come_together():
    found = faults(roster=ROSTER + "2,3,Di,,\n", results=RESULTS + "1,青木 翠,Di,Di\n9,Cy,Ann,Eve\n")
    assert [line.split(", column")[0] for line in found] == [
        "roster.csv, row 9",
        "results.csv, row 7",
        "results.csv, row 8",
        "results.csv, row 8",
    ]


def test_an_empty_roster_is_refused():
    assert faults(roster="class,seed,name\n") == ["roster.csv: There are no names under the header."]


def test_a_column_that_may_be_the_status_under_another_name_is_pointed_out():
    done = run(roster=ROSTER.replace("status", "remarks"))
    assert done.exit_code == 0 and "These columns were not read: remarks" in done.stderr


def test_people_get_cross_tables_and_the_working_with_its_clauses():
    english, japanese = run().stdout, run(locale="ja_JP.UTF-8").stdout
    assert "2 髙木 実 WL* - L*L* 11 2 12 withdrawn" in " ".join(english.split())
    assert "2 髙木 実 勝負* - 負*負* 11 2 12 休場" in " ".join(japanese.split())
    for words in ("3 + 9 for the class = 12", "Article 10.7", "Bob is sanctioned", "赤井 茜 does not enter"):
        assert words in english


def test_a_newcomer_with_a_rank_is_given_a_suggested_class():
    roster = "class,seed,name,rank\n1,1,Ann,3d\n1,2,Bob,2d\n,,Cy,1k\n"
    assert "the Meijin class would suit" in run(roster=roster, results=HEADER).stdout


def test_the_pdfs_are_the_tables_the_next_roster_and_each_winners_certificate():
    assert run(*PDF, "--date", "2026-07-10", "--next-plan", "B").exit_code == 0
    texts = {}
    for path in Path("out").iterdir():
        with pylopdf.open(path) as document:
            texts[path.stem] = document.get_page_text(0)
    assert len(texts) == 4
    assert "Final Tables" in texts["term-3-tables"]
    assert "31 October 2026" in texts["term-4-roster"]
    assert "赤井" in texts["term-3-certificate-1"] and "Cy" in texts["term-3-certificate-2"]


def test_no_certificate_is_written_before_the_last_day():
    run(*PDF, "--date", "2026-06-29")
    assert sorted(path.name for path in Path("out").iterdir()) == ["term-3-tables.pdf", "term-4-roster.pdf"]


def test_a_pdf_that_cannot_be_written_is_named():
    Path("out/term-3-tables.pdf").mkdir(parents=True)
    assert "term-3-tables.pdf: The file cannot be written" in faults(*PDF)[0]


@pytest.mark.parametrize("options", [("--plan", "C"), ("--pdf", "out"), ("--term", "3")])
def test_a_wrong_call_exits_with_2(options):
    assert run(*options).exit_code == 2


def test_the_command_loads_neither_django_nor_the_pdf_library():
    run()
    command = [sys.executable, "-X", "importtime", "-m", "kiin", "league", "roster.csv", "results.csv"]
    imported = subprocess.run(command, capture_output=True, check=True).stderr
    assert b"kiin.files.league" in imported
    assert b"django" not in imported and b"pylopdf" not in imported
