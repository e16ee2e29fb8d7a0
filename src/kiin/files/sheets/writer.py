"""Tables as files that Excel opens rightly, and that the reader takes back unchanged."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from xlsxwriter import Workbook

from kiin.files.sheets import limits
from kiin.files.sheets.formulas import escaped
from kiin.rulings import refusal

Cell = str | int | float | date | None

_NOT_IN_A_TAB_NAME = re.compile(r"[\[\]:*?/\\']")
_LONGEST_TAB_NAME = 31
_COLUMN_WIDTH = 16


class Table(NamedTuple):
    title: str
    headers: Sequence[str]
    rows: Iterable[Sequence[Cell]]


def as_csv(table: Table) -> bytes:
    """With a byte order mark, without which Excel takes UTF-8 for Shift_JIS."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [escaped(cell) if isinstance(cell, str) else cell for cell in row]
        for row in chain([table.headers], table.rows)
    )
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(tables: Iterable[Table]) -> bytes:
    """A tab for each table. Raises Refused for one too long, whose last rows xlsxwriter would drop."""
    data = io.BytesIO()
    with Workbook(data, {"constant_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        bold = book.add_format({"bold": True, "bottom": 1})
        taken: set[str] = set()
        for table in tables:
            name = _NOT_IN_A_TAB_NAME.sub(" ", table.title)[:_LONGEST_TAB_NAME].strip()
            tab = book.add_worksheet(None if name.lower() in taken else name)
            taken.add(name.lower())
            tab.freeze_panes(1, 0)
            tab.set_column(0, len(table.headers) - 1, _COLUMN_WIDTH)
            for row, cells in enumerate(chain([table.headers], table.rows)):
                if row == limits.ROWS:
                    raise refusal("sheet_too_long_for_xlsx", most=limits.ROWS)
                for column, cell in enumerate(cells):
                    if not isinstance(cell, str):
                        tab.write(row, column, cell)
                    elif cell:
                        # A text cell is never run, so only what the reader would unescape is escaped.
                        text = escaped(cell) if cell.startswith("'") else cell
                        tab.write_string(row, column, text, None if row else bold)
    return data.getvalue()
