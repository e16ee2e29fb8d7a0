import json

import pytest
from click.testing import CliRunner

from kiin.cli import main
from kiin.games.chushogi.start import START_SFEN
from tests.support.chushogi import LION_OUT
from tests.support.shared import SHARED, needs_shared

MEMBERS = "name,rank\n架空甲,5級\n架空乙,初段\n架空丙,\n"
HEADER = "date,black,white,handicap,winner,event,kind,record,foul,ruling\n"
WIN = "2026-04-01,架空甲,架空乙,獅子二,架空甲"


def record(*moves):
    return "\n".join(["手合割：獅子二", *(f"{number} {move}" for number, move in enumerate(moves, 1))])


@pytest.fixture
def run(tmp_path):
    def ranks(results, *options, members=MEMBERS):
        for name, text in (("members.csv", members), ("results.csv", results)):
            (tmp_path / name).write_text(text, encoding="utf-8")
        sheets = [str(tmp_path / "members.csv"), str(tmp_path / "results.csv")]
        return CliRunner().invoke(main, ["ranks", *sheets, *options], catch_exceptions=False)

    return ranks


def ranks_of(done):
    return [member["rank"] for member in json.loads(done.stdout)["members"]]


@needs_shared
@pytest.mark.parametrize("case", ["ranks-small", "ranks-season", "ranks-few-opponents"])
def test_the_public_cases_agree(case):
    folder = SHARED / "cases" / case
    done = CliRunner().invoke(
        main, ["ranks", str(folder / "members.csv"), str(folder / "results.csv"), "--json"]
    )
    assert json.loads(done.stdout) == json.loads((folder / "expected.json").read_bytes())


def test_people_are_shown_each_promotion_with_its_row_and_clause_and_the_way_forward(run):
    printed = run(f"{HEADER}{WIN},春の会\n2026-04-02,架空甲,架空乙,平手,draw\n", "--explain").stdout
    assert "2026-04-01  One win gives 4 kyu, by item ク. [Chu shogi ranks: Article 5(2)" in printed
    assert "row 2  Beat 架空乙 (1 dan)" in printed
    assert "row 3  Drew with 架空乙 (1 dan)" in printed
    assert "Wins still needed for 2 dan: 5" in printed


def test_a_japanese_sheet_in_any_order_counts_by_date(run):
    results = "勝者,手合い,後手,先手,日付\n架空 丙,２枚獅子,架空甲,架空丙,R8.4.2\n"
    results += "架空丙,横行落ち,架空乙,架空丙,2026/4/1\n"
    assert ranks_of(run(results, "--json", members="氏名,段級位\n架空甲,5k\n架空乙,1d\n架空丙,\n")) == [
        "5級",
        "初段",
        "7級",
    ]


@pytest.mark.parametrize(
    ("rest", "rank"),
    [
        ("", "4級"),
        (",,casual", "5級"),
        (",,公認オフ会", "5級"),
        (",,approved,sound.kif", "4級"),
        (",,approved,illegal.kif", "5級"),
        (",,approved,illegal.kif,,yes", "4級"),
        (",,approved,even.usi", "5級"),
        (",,,,反則", "5級"),
        (",,,,yes,認定", "4級"),
        (",,,,yes,no", "5級"),
    ],
)
def test_the_optional_columns_decide_whether_a_win_counts(run, tmp_path, rest, rank):
    (tmp_path / "sound.kif").write_text(record(*LION_OUT), encoding="utf-8")
    (tmp_path / "illegal.kif").write_text(record("7d7e", "7j7e"), encoding="utf-8")
    (tmp_path / "even.usi").write_text(f"position sfen {START_SFEN} moves 7i7h", encoding="utf-8")
    done = run(f"{HEADER}{WIN}{rest}\n", "--json")
    assert ranks_of(done) == [rank, "初段", None]
    assert ("illegal.kif:3: Move 2" in done.stderr) == rest.endswith("illegal.kif")


def test_every_fault_of_both_sheets_is_listed_with_its_row(run):
    rows = [
        "2026-04-01,架空甲,架空乙,角落,架空甲",
        "2026-04-01,架空甲,架空甲,平手,draw",
        "2026-04-01,架空甲,架空乙,平手,架空丙",
        f"{WIN},春の会,meeting,nowhere.kif",
        f"{WIN},春の会,casual",
        f"{WIN},,,,,yes",
        "2026-04-01,架空甲,架空乙,平手,引き分け,,,,yes",
    ]
    done = run(HEADER + "\n".join(rows), members=f"{MEMBERS}架空丁,11級\n")
    places = [line.split(", ")[1:3] for line in done.stderr.splitlines()]
    columns = ["handicap", "white", "winner", "record", "kind", "ruling", "foul"]
    assert (done.exit_code, done.stdout) == (1, "")
    assert places == [
        ["row 5", "column rank"],
        *([f"row {row}", f"column {name}"] for row, name in enumerate(columns, 2)),
    ]


@pytest.mark.parametrize(
    ("ending", "winner", "ruling", "rank", "warning"),
    [
        ("投了", "架空甲", "", "5級", "does not end with the result"),
        ("持将棋", "架空甲", "", "5級", "does not end with the result"),
        ("中断", "架空甲", "", "5級", "does not end with the result"),
        ("不戦勝", "架空甲", "", "5級", "does not end with the result"),
        ("投了", "draw", "", "5級", "does not end with the result"),
        ("投了", "架空乙", "", "5級", ""),
        ("持将棋", "draw", "", "5級", ""),
        ("反則勝ち", "架空甲", "", "5級", "a win by a foul"),
        ("反則", "架空甲", "", "5級", "a win by a foul"),
        ("反則勝ち", "架空甲", "yes", "4級", ""),
        ("反則勝ち", "架空甲", "no", "5級", ""),
    ],
)
def test_a_record_s_stated_ending_is_weighed(run, tmp_path, ending, winner, ruling, rank, warning):
    (tmp_path / "game.kif").write_text(record(*LION_OUT, ending), encoding="utf-8")
    done = run(f"{HEADER}2026-04-01,架空甲,架空乙,獅子二,{winner},,,game.kif,,{ruling}\n", "--json")
    assert (ranks_of(done)[0], warning in done.stderr, bool(done.stderr)) == (rank, True, bool(warning))


def test_one_record_bears_out_one_game(run, tmp_path):
    for name in ("first.kif", "second.kif"):
        (tmp_path / name).write_text(f"# {name}\n{record(*LION_OUT)}", encoding="utf-8")
    done = run(f"{HEADER}{WIN},,,first.kif\n{WIN},,,second.kif\n", "--json")
    assert (ranks_of(done)[0], "Row 3" in done.stderr, "same moves" in done.stderr) == ("4級", True, True)


@pytest.mark.parametrize("cell", ["歩" * 300, "a/" * 3000], ids=["name", "path"])
def test_a_record_cell_that_no_file_can_be_called_names_its_row(run, cell):
    done = run(f"{HEADER}{WIN},,,{cell}\n")
    assert (done.exit_code, "row 2, column record" in done.stderr) == (1, True)
