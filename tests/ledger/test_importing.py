import io
import json
import subprocess
import sys
from datetime import date

import openpyxl
import pytest
from django.urls import reverse

from kiin.files.sheets.faults import SheetError
from kiin.files.sheets.members import CLUB_MEMBERS, NAME
from kiin.files.sheets.reader import parse_sheet
from kiin.files.sheets.writer import Table, as_csv, as_xlsx
from kiin.rulebooks.ishioto.handicap import Handicap
from kiin.rulings import Ruling
from kiin.services.importing.matching import match
from kiin.services.importing.registry import KINDS
from kiin.services.ranks import holders
from kiin.services.ratings import checking, ranking
from kiin.storage.models import Result
from tests.support.ledger import RESULTS_HEADER, correct, entered, imported, member, numbers, ratings, won
from tests.support.postgres import environment
from tests.support.server import kiin
from tests.support.shared import SHARED, needs_shared

_KILLED_BEFORE_PUBLISHING = """
import os, sys
from pathlib import Path
from kiin.files.sheets.reader import read_sheet
from kiin.site.club import open_club
with open_club(Path(sys.argv[1])):
    from kiin.services.importing.go_results import KIND, Order
    from kiin.services.ratings import standings
    store = standings.store
    standings.store = lambda packs: (store(packs), os._exit(9))
    KIND.apply(read_sheet(Path(sys.argv[2]), KIND.layout), Order())
"""


def codes(preview):
    return [note.code for note in preview.notes]


def test_a_preview_changes_nothing_and_foretells_the_import(trio):
    a, b, _ = trio
    sheet = RESULTS_HEADER + won("2020-01-05", a, b)
    preview = imported("go-results", sheet, preview=True)
    assert {(a, "Rating", 2100, 2112), (b, "Go rank", "10級", "11級")} <= set(preview.changes)
    assert ratings(a, b) == [2100, 2100]
    assert imported("go-results", sheet) == preview
    assert ratings(a, b) == [2112, 2088]


def test_a_sheet_saved_again_adds_only_its_new_rows_and_two_equal_games_stay_two(trio):
    a, b, _ = trio
    assert imported("go-results", RESULTS_HEADER + won("2020-01-05", a, b) * 2)[:2] == (2, 0)
    again = "勝者;日付;黒;白;置石;コミ\n" + f"{a};令和2年1月5日;{a};{b};互先;６目半\n" * 3
    assert imported("go-results", again.encode("cp932"))[:2] == (1, 2)
    assert member(a).standing.wins == 3


def test_a_row_that_was_edited_in_the_sheet_is_pointed_out(trio):
    a, b, _ = trio
    imported("go-results", RESULTS_HEADER + won("2020-01-05", a, b))
    edited = imported("go-results", RESULTS_HEADER + won("2020-01-05", a, b, b), preview=True)
    assert codes(edited) == ["results_look_corrected"]


@pytest.mark.parametrize(("rows", "new"), [("AB", []), ("BC", []), ("BA", []), ("ABC", [2])])
def test_a_corrected_result_stands_for_one_row_in_any_of_its_versions(rows, new):
    assert match(rows, ["BC", "AB"])[0] == new


def test_results_before_a_ratings_date_move_only_the_opponent(club, trio):
    dated, other = club.unused_name(), trio[0]
    assert codes(imported("members", f"name,rating\n{dated},2100\n", date(2020, 2, 1))) == ["ratings_dated"]
    done = imported("go-results", RESULTS_HEADER + won("2020-01-31", dated, other))
    assert (codes(done), ratings(dated, other)) == (["results_in_ratings"], [2100, 2088])
    imported("go-results", RESULTS_HEADER + won("2020-02-01", dated, other))
    assert ratings(dated, other) == [2112, 2076]
    assert dated not in [row.name for row in ranking.table(date(2020, 1, 31))]


def test_a_ratings_date_is_its_own_or_else_today(club, trio):
    own, plain = club.unused_name(), club.unused_name()
    imported("members", f"氏名,点数,基準日\n{own},2100,R2.1.1\n{plain},2100,\n")
    imported("go-results", RESULTS_HEADER + won("2020-06-01", own, plain))
    assert ratings(own, plain) == [2112, 2100]


def test_every_fault_is_listed_and_nothing_is_added(club, trio):
    a, b, _ = trio
    rows = [won("2020-01-05", a, b), won("2199-01-01", a, b), won("1/2/2020", a, club.member().name)]
    with pytest.raises(SheetError) as raised:
        imported("go-results", RESULTS_HEADER + "".join(rows))
    assert [(fault.row, fault.column, fault.ruling.code) for fault in raised.value.faults] == [
        (3, "date", "day_in_future"),
        (4, "date", "sheet_date_ambiguous"),
        (4, "white", "member_unrated"),
    ]
    assert ratings(a) == [2100]


def test_a_kill_during_an_import_leaves_none_of_it_and_the_next_import_all(club, trio, tmp_path):
    a, b, _ = trio
    (path := tmp_path / "results.csv").write_text(RESULTS_HEADER + won("2020-01-05", a, b) * 3, "utf-8")
    killed = subprocess.run(
        [sys.executable, "-c", _KILLED_BEFORE_PUBLISHING, club.folder, path],
        env=environment(["--data", club.folder]),
    )
    rows = Result.objects.filter(black__name=a)
    assert (killed.returncode, rows.count(), rows.published().count()) == (9, 3, 0)
    assert (ratings(a), list(checking.faults())) == ([2100], [])
    assert "added: 3" in kiin("import", "go-results", path, "--data", club.folder).stdout
    assert (rows.count(), member(a).standing.wins) == (3, 3)


@needs_shared
def test_the_public_season_imports_to_its_expected_ratings(club):
    case = SHARED / "cases" / "rating-season"
    imported("members", (case / "members.csv").read_bytes())
    imported("go-results", (case / "results.csv").read_bytes())
    expected = json.loads((case / "expected.json").read_text("utf-8"))["members"]
    assert ratings(*(each["name"] for each in expected)) == [each["rating"] for each in expected]


@pytest.mark.parametrize("write", [as_csv, lambda table: as_xlsx([table])])
def test_text_like_a_formula_is_written_as_text_and_read_back_unchanged(write):
    names = ["=1+1", "+架空", "-x", "@y", "'=z", "'plain", "＝全角", "007"]
    data = write(Table("名簿", ["氏名"], [[name] for name in names]))
    assert parse_sheet(data, "", CLUB_MEMBERS).texts(NAME) == names
    if data.startswith(b"PK"):
        assert {row[0].data_type for row in openpyxl.load_workbook(io.BytesIO(data)).active} == {"s"}
    else:
        assert not any(line[0] in "=+-@＝" for line in data.decode("utf-8-sig").splitlines())


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("name", KINDS)
def test_a_blank_template_is_read_whole(name, language):
    sheet = parse_sheet(as_csv(KINDS[name].template(language)), "", KINDS[name].layout)
    assert (sheet.rows, sheet.unread_headers) == ([], [])


def exported(kind):
    return as_csv(KINDS[kind].export("ja")).decode("utf-8-sig")


def test_one_who_has_left_is_imported_exported_and_shown_as_such(club, officer):
    name, reader = club.unused_name(), club.visitor(officer)
    header = "氏名,メール,点数,基準日,中将棋段級位,退会日\n"
    imported("members", f"{header}{name},gone@example.org,2100,2020-01-01,2級,2021-03-31\n")
    gone = member(name)
    assert (gone.is_active, gone.left_on, gone.email) == (False, date(2021, 3, 31), "")
    [row] = [line for line in exported("members").splitlines() if line.startswith(f"{name},")]
    again = club.unused_name()
    imported("members", exported("members").splitlines()[0] + "\n" + row.replace(name, again))
    assert member(again).left_on == gone.left_on
    page = reader.get(f"/members/{gone.id}").text
    assert ("Left the club" in page, "2100" in page) == (True, True)
    assert ("?opponent=" in page, "<dt>Place" in page) == (False, False)
    assert "Left the club" in reader.read(reverse("ranks:career", args=[gone.id]))
    assert reader.get(reverse("ledger:restart", args=[gone.id])).status_code == 200
    for day, is_listed in ((date(2021, 3, 30), True), (date(2021, 3, 31), False)):
        assert (name in [each.name for each in ranking.table(day)]) == is_listed
        assert (name in [each.name for each in holders.Past(day)[:]]) == is_listed
    assert name not in [each.name for each in ranking.table()]


def test_a_sheet_does_not_make_a_present_member_leave(trio):
    done = imported("members", f"name,left\n{trio[0]},2021-03-31\n")
    assert (codes(done), member(trio[0]).is_active) == (["leaving_not_imported"], True)


def test_an_even_game_with_an_old_komi_counts_and_is_corrected_and_exported(trio, officer):
    a, b, _ = trio
    sheet = f"{RESULTS_HEADER}2020-01-05,{a},{b},互先,5目半,{a}\n"
    assert codes(imported("go-results", sheet, preview=True)) == ["results_other_komi"]
    imported("go-results", sheet)
    assert ratings(a, b) == [2112, 2088]
    correct(officer, entered(*numbers(a), "2020-01-05", a, b, "white")._replace(handicap=Handicap(0, 5.5)))
    assert f"{a},{b},0,5.5,{b}" in exported("go-results")


def test_a_jigo_is_imported_as_whites_win(trio):
    a, b, _ = trio
    imported("go-results", f"{RESULTS_HEADER}2020-01-05,{a},{b},先,0,持碁\n")
    assert (member(a).standing.losses, member(b).standing.wins) == (1, 1)


@pytest.mark.parametrize("call", [["go-results"], ["go-results", "--preview"], ["members", "--preview"]])
def test_only_an_import_of_members_creates_a_club(tmp_path, call):
    (path := tmp_path / "sheet.csv").write_text("name\nAnn\n")
    done = kiin("import", *call, path, "--data", tmp_path / "typo", check=False)
    assert (done.returncode, "There is no club" in done.stderr) == (1, True)
    assert not (tmp_path / "typo").exists()


def test_the_preview_points_out_a_new_name_that_is_very_like_a_members(club):
    imported("members", "name\n架空田 太郎\n髙架\n")
    sheet = "name\n架空田太郎\n架空田太朗\n高架\n高空\n架空田 花子\n"
    notes = imported("members", sheet, preview=True).notes
    assert [(note.facts["row"], note.facts["nearest"]) for note in notes] == [(3, "架空田 太郎"), (4, "髙架")]


def test_a_preview_says_who_is_new_whatever_else_their_row_gives(club):
    known, new = club.unused_name(), club.unused_name()
    imported("members", f"name\n{known}\n")
    sheet = f"name,shogi_rank\n{known},初段\n{new},初段\n"
    changes = imported("members", sheet, preview=True).changes
    assert [each[0] for each in changes if each[-1] == Ruling("member_is_new")] == [new]


def test_a_slip_is_pointed_out_at_either_end_of_a_name(club):
    imported("members", "name\n澤甲乙丙邊\n")
    slips = [
        "甲乙丙邊",
        "澤甲乙丙",
        "丁甲乙丙邊",
        "澤甲乙丙丁",
        "丁澤甲乙丙邊",
        "澤甲乙丙邊丁",
        "甲沢乙丙辺",
        "沢甲乙辺丙",
    ]
    found = [imported("members", f"name\n{slip}\n", preview=True).notes for slip in slips]
    assert [[note.facts["nearest"] for note in notes] for notes in found] == [["澤甲乙丙邊"]] * len(slips)
