"""The imported order for a league's first term. All the names are made up."""

import io

import openpyxl
import pytest

from kiin.files.sheets.faults import SheetError
from kiin.files.sheets.league_order import read_league_order
from kiin.presentation.language import LANGUAGES
from kiin.presentation.sheet_faults import describe


def faults(text):
    with pytest.raises(SheetError) as raised:
        read_league_order(text.encode(), "order.csv")
    for language in LANGUAGES:
        assert all(line.startswith("order.csv") for line in describe(raised.value.faults, language))
    return [(fault.row, fault.ruling.code) for fault in raised.value.faults]


def test_names_alone_keep_the_order_of_their_rows():
    assert read_league_order("氏名\n青木 翠\n\n髙木 実\n".encode(), "a.csv") == [
        (2, "青木 翠"),
        (4, "髙木 実"),
    ]


def test_class_comes_before_seed_and_seeds_may_have_gaps():
    data = "クラス,順位,氏名\n２,1位,青木\n名人,10,髙木\n名人クラス,２,赤井\n".encode("cp932")
    assert [each.name for each in read_league_order(data, "a.csv")] == ["赤井", "髙木", "青木"]


def test_an_uploaded_workbook_is_read_whatever_its_name():
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in (["seed", "name"], [2, "Ann"], [1, "Bob"]):
        book.active.append(row)
    book.save(stream)
    assert read_league_order(stream.getvalue(), "upload") == [(3, "Bob"), (2, "Ann")]


def test_all_faults_are_given_at_once():
    assert faults("class,seed,name\n1,1,Ann\n1,1,Bob\n,2,Cy\nB,3,Di\n1,,Ed\n1,4,ann\n") == [
        (3, "sheet_seed_twice"),
        (4, "sheet_class_blank"),
        (5, "sheet_not_a_class"),
        (6, "sheet_seed_blank"),
        (7, "sheet_name_twice"),
    ]


def test_a_sheet_with_no_names_is_refused():
    assert faults("name\n") == [(None, "sheet_nobody")]
