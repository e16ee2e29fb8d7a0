"""The reader, through the members sheet. The names are made up."""

import zipfile

import openpyxl
import pytest

from kiin.files.sheets import limits
from kiin.files.sheets.faults import SheetError
from kiin.files.sheets.members import CLUB_MEMBERS, MemberRow, club_members
from kiin.files.sheets.reader import read_sheet
from kiin.files.sheets.sheet import raise_faults

ROLL = "氏名,段級位\n髙木 翠,三段\n川﨑 実,１０級\n"
READ = [("髙木 翠", "三段"), ("川﨑 実", "10級")]


def read_club_members(path):
    sheet = read_sheet(path, CLUB_MEMBERS)
    members = club_members(sheet)
    raise_faults(sheet.faults())
    return members


@pytest.fixture
def path(tmp_path):
    return tmp_path / "members"


def written(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def workbook(*tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in tabs:
        tab = book.create_sheet()
        for row in rows:
            tab.append(row)
    return book


def saved(path, book):
    book.save(path)
    return path


def ranks(path):
    return [(member.name, member.go_rank) for member in read_club_members(path)]


def faults(path):
    with pytest.raises(SheetError) as error:
        read_club_members(path)
    return [(fault.row, fault.column, fault.ruling.code) for fault in error.value.faults]


def test_every_column_is_read_and_only_the_name_is_needed(path):
    text = (
        "氏名,メール,段級位,囲碁段級位,点数,将棋段級位,中将棋段級位\n"
        "青木 翠,ａｏｋｉ＠example.org,5k,2d,,15級,1d\n白石 実,,8d,,4600,,\n黒田 歩\n"
    )
    assert read_club_members(written(path, text)) == [
        MemberRow(2, "青木 翠", "aoki@example.org", "二段", None, "15級", "初段"),
        MemberRow(3, "白石 実", "", "八段", 4600, None, None),
        MemberRow(4, "黒田 歩", "", None, None, None, None),
    ]


@pytest.mark.parametrize(
    "header", ["氏名,囲碁の段級位,将棋の段級位,中将棋の段級位", "Name,Go rank,Shogi rank,Chu shogi rank"]
)
def test_ranks_are_read_under_the_labels_that_the_pages_give_them(path, header):
    found = read_club_members(written(path, f"{header}\n青木 翠,2d,15級,1d\n"))
    assert found == [MemberRow(2, "青木 翠", "", "二段", None, "15級", "初段")]


@pytest.mark.parametrize(
    "content",
    [
        ROLL.encode("utf-8-sig"),
        ROLL.replace("\n", "\r\n").encode("cp932"),
        ROLL.replace(",", "\t").encode("utf-16"),
        ROLL.replace(",", ";"),
        ROLL.replace("\n", "\r"),
        '"春"の名簿, 2026\n\n' + ROLL + "\n,\n",
        "No.,RANK, Name ,氏名(かな)\n1,3d,髙木 翠,たかぎ\n2,10k,川﨑　実,かわさき\n3,,,\n",
        "氏名（漢字）,段級位（囲碁）,段級位（将棋）\n髙木 翠,三段,5級\n川﨑 実,10級,初段\n",
        "氏名,段級位\n髙木 翠,三段\n氏名,段級位\n川﨑 実,10級",
    ],
    ids=range(9),
)
def test_a_roll_reads_the_same_however_it_was_saved(path, content):
    assert ranks(written(path, content)) == READ


def test_all_faults_are_listed_with_the_rows_that_a_spreadsheet_shows(path):
    text = (
        'Roll\n\nname,rank,email,note\nAnn,8d,,"two\nlines"\n\nA nn,x,ann@,\n,3d,,\n..,3d,,\nLee, Bo,3d,,x\n'
    )
    assert faults(written(path, text)) == [
        (4, "rank", "rank_not_declarable"),
        (6, "name", "sheet_name_twice"),
        (6, "email", "sheet_not_an_email"),
        (6, "rank", "sheet_not_a_rank"),
        (7, "name", "sheet_blank"),
        (8, "name", "name_invalid"),
        (9, None, "sheet_row_too_long"),
        (9, "email", "sheet_not_an_email"),
        (9, "rank", "sheet_not_a_rank"),
    ]


def test_an_unclosed_quotation_mark_does_not_swallow_the_rows_after_it(path):
    text = "name,note\n" + "".join(f"M{number},\n" for number in range(300)) + 'M0,\nBo,"oops\nCy,\n'
    assert faults(written(path, text)) == [(302, "name", "sheet_name_twice"), (303, None, "sheet_quotes")]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "sheet_no_header"),
        ("Ann,3d\n", "sheet_no_header"),
        ("who,rank\nAnn,3d\n", "sheet_column_missing"),
        ("name,氏名\nAnn,Bo\n", "sheet_column_twice"),
        ("name\n" + "a" * 201, "sheet_cell_too_long"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r" + bytes(range(256)), "sheet_not_text"),
        (b"PK\x03\x04 cut short", "sheet_workbook_unreadable"),
        ("name" + "\n" * (limits.ROWS + 1), "sheet_too_many_rows"),
        ("name" + "," * 10_000 + "\n" * 1_001, "sheet_too_many_cells"),
    ],
    ids=lambda value: value if str(value).startswith("sheet_") else "",
)
def test_a_file_that_is_no_roll_has_one_fault(path, content, code):
    assert [found for _, _, found in faults(written(path, content))] == [code]


def test_a_missing_file_a_folder_and_a_huge_file_are_faults(path):
    assert faults(path) == [(None, None, "sheet_not_found")]
    assert faults(path.parent) == [(None, None, "sheet_unreadable")]
    with path.open("wb") as stream:
        stream.truncate(limits.FILE_MEGABYTES * limits.MEGABYTE + 1)
    assert faults(path) == [(None, None, "sheet_too_large")]


def test_a_workbook_is_read_from_the_visible_tab_that_has_the_columns(path):
    roll = [[], [None, "氏名", "点数"], [None, "青木 翠", 2150]]
    book = workbook([["表紙"]], [], roll, roll)
    book.worksheets[3].sheet_state = "hidden"
    assert read_club_members(saved(path, book)) == [MemberRow(3, "青木 翠", "", None, 2150, None, None)]


def test_two_tabs_with_the_columns_are_a_fault_so_that_neither_is_passed_over(path):
    book = workbook([["name"], ["Ann"]], [["name"], ["Bo"]])
    assert faults(saved(path, book)) == [(None, None, "sheet_several_tabs")]


def test_a_formulas_error_is_not_taken_for_a_blank(path):
    book = workbook([["name", "rank", "rating"], ["Ann", "3d", "#REF!"]])
    assert faults(saved(path, book)) == [(2, "rating", "sheet_not_a_rating")]


@pytest.mark.parametrize("cell", ["XFD1048576", "K1000000"])
def test_a_small_workbook_with_one_far_off_cell_is_refused(path, cell):
    book = workbook([["name"], ["Ann"]])
    book.active[cell] = "x"
    assert faults(saved(path, book)) == [(None, None, "sheet_too_many_cells")]


def test_a_workbook_that_unpacks_past_the_limit_is_refused(path):
    saved(path, workbook([["name"], ["Ann"]]))
    with (
        zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("x", "w") as part,
    ):
        for _ in range(limits.UNPACKED_MEGABYTES + 1):
            part.write(bytes(limits.MEGABYTE))
    assert faults(path) == [(None, None, "sheet_workbook_too_large")]
