"""From a file to a Sheet."""

from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path

from kiin.files.sheets import limits
from kiin.files.sheets.columns import Header, Layout
from kiin.files.sheets.delimited import BrokenRow, read_delimited
from kiin.files.sheets.faults import Fault, SheetError
from kiin.files.sheets.sheet import Sheet, raise_faults
from kiin.rulings import Fact, Refused, Ruling, refusal

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_sheet(path: Path, layout: Layout) -> Sheet:
    """Raises SheetError if the file or its header cannot be read. Faults in rows are left on the Sheet."""
    file = str(path)
    try:
        header, rows = _open(path, layout)
    except Refused as refused:
        raise SheetError([Fault(file, refused.ruling)]) from None
    raise_faults(_header_faults(file, header))
    sheet = Sheet(file, {column: header.cells[place].strip() for column, (place,) in header.places.items()})
    _fill(sheet, header, rows)
    return sheet


def _open(path: Path, layout: Layout) -> tuple[Header, Iterator[list[str]]]:
    most = limits.FILE_MEGABYTES * limits.MEGABYTE
    try:
        with path.open("rb") as stream:
            data = stream.read(most + 1)
    except FileNotFoundError:
        raise refusal("sheet_not_found") from None
    except OSError as error:
        raise refusal("sheet_unreadable", reason=error.strerror) from None
    if len(data) > most:
        raise refusal("sheet_too_large", megabytes=limits.FILE_MEGABYTES)
    if not data.startswith(_WORKBOOK_SIGNATURES):
        return read_delimited(data, layout)
    # Imported here, as zipfile and subprocess take longer to load than a club's CSV takes to read.
    from kiin.files.sheets.workbook import read_workbook

    return read_workbook(data, layout)


def _header_faults(file: str, header: Header) -> Iterator[Fault]:
    if not header.places:
        facts: dict[str, Fact] = {"columns": ", ".join(header.missing), "rows": limits.HEADER_WITHIN_ROWS}
        yield Fault(file, Ruling("sheet_no_header", facts=facts), 1)
        return
    for label in header.missing:
        yield Fault(file, Ruling("sheet_column_missing", facts={"column": label}), header.row)
    for column, places in header.places.items():
        for place in places[1:]:
            ruling = Ruling("sheet_column_twice", facts={"column": column.label})
            yield Fault(file, ruling, header.row, header.cells[place].strip())


def _fill(sheet: Sheet, header: Header, rows: Iterator[list[str]]) -> None:
    places = [place for (place,) in header.places.values()]
    pick = itemgetter(*places, places[0])  # one extra, so that a lone column also comes as a tuple
    width = len(header.cells)
    repeated_header = pick(header.cells)
    number = header.row
    trimmed = _Trimmed()
    cells: list[str] = []
    try:
        for number, row in enumerate(rows, header.row + 1):
            if len(row) != width:
                if surplus := "".join(row[width:]).strip():
                    # Usually a comma inside a value, which has pushed the rest out of their columns.
                    sheet.add_row_fault(number, Ruling("sheet_row_too_long"), surplus)
                row += [""] * (width - len(row))
            picked = pick(row)
            if picked != repeated_header and "".join(picked).strip():
                sheet.rows.append(number)
                cells += map(trimmed.__getitem__, picked)
    except BrokenRow:
        sheet.add_row_fault(number + 1, Ruling("sheet_quotes"))
    for offset, column in enumerate(header.places):
        sheet.cells[column] = cells[offset :: len(places) + 1]


class _Trimmed(dict[str, str]):
    """Keeps one copy of each text, however many rows repeat it."""

    def __missing__(self, text: str) -> str:
        self[text] = text.strip()
        return self[text]
