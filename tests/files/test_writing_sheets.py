import io

import pytest
from openpyxl import load_workbook

from kiin.files.sheets import limits
from kiin.files.sheets.writer import Table, as_xlsx
from kiin.rulings import Refused


def test_a_table_fills_a_workbook_and_one_row_more_is_refused_and_not_dropped(monkeypatch):
    monkeypatch.setattr(limits, "ROWS", 3)
    rows = [(" 甲 <&>", 1), ("=乙", 2)]
    book = load_workbook(io.BytesIO(as_xlsx([Table("表", ["名前", "点"], rows)])))
    assert list(book.active.values) == [("名前", "点"), *rows]
    with pytest.raises(Refused) as refused:
        as_xlsx([Table("表", ["名前", "点"], [*rows, ("丙", 3)])])
    assert refused.value.ruling.code == "sheet_too_long_for_xlsx"
