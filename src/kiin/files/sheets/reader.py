"""From a file to a Sheet."""

from collections.abc import Iterator
from itertools import compress, islice
from operator import itemgetter
from pathlib import Path

from kiin.files.sheets import limits
from kiin.files.sheets.columns import Header, Layout
from kiin.files.sheets.delimited import BrokenRow, read_delimited
from kiin.files.sheets.faults import Fault, SheetError
from kiin.files.sheets.formulas import unescaped
from kiin.files.sheets.sheet import Sheet, raise_faults
from kiin.rulings import Fact, Refused, Ruling, refusal

_BATCH_ROWS = 256
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_sheet(path: Path, layout: Layout) -> Sheet:
    """Raises SheetError if the file or its header cannot be read. Faults in rows are left on the Sheet."""
    try:
        data = _read(path)
    except Refused as refused:
        raise SheetError([Fault(str(path), refused.ruling)]) from None
    return parse_sheet(data, str(path), layout)


def read_noting_faults(path: Path, layout: Layout, faults: list[Fault]) -> Sheet | None:
    """For one of two sheets, whose faults are all to be listed together."""
    try:
        return read_sheet(path, layout)
    except SheetError as error:
        faults += error.faults
        return None


def parse_sheet(data: bytes, file: str, layout: Layout) -> Sheet:
    """The same for an upload. `file` only names it in faults, as the bytes say what kind it is."""
    try:
        header, rows = _open(data, layout)
    except Refused as refused:
        raise SheetError([Fault(file, refused.ruling)]) from None
    raise_faults(_header_faults(file, header))
    sheet = Sheet(file, {column: header.cells[place].strip() for column, (place,) in header.places.items()})
    read = {place for (place,) in header.places.values()}
    sheet.unread_headers = [
        text for place, cell in enumerate(header.cells) if place not in read and (text := cell.strip())
    ]
    _fill(sheet, header, rows)
    return sheet


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(limits.FILE_MEGABYTES * limits.MEGABYTE + 1)
    except FileNotFoundError:
        raise refusal("sheet_not_found") from None
    except OSError as error:
        raise refusal("sheet_unreadable", reason=error.strerror) from None


def _open(data: bytes, layout: Layout) -> tuple[Header, Iterator[list[str]]]:
    if len(data) > limits.FILE_MEGABYTES * limits.MEGABYTE:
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
    # Rows are turned into columns a batch at a time, which keeps the work on each cell out of Python.
    trim = _Trimmed().__getitem__
    width = len(header.cells)
    needed = 1 + max(place for (place,) in header.places.values())
    next_row = header.row + 1
    try:
        for batch in _batches(rows):
            if set(map(len, batch)) != {width}:
                for row, cells in enumerate(batch, next_row):
                    _check_length(sheet, row, cells, width)
                    cells += [""] * (needed - len(cells))
            for column, (place,) in header.places.items():
                sheet.cells[column] += map(trim, map(itemgetter(place), batch))
            next_row += len(batch)
    except BrokenRow:
        sheet.add_row_fault(next_row, Ruling("sheet_quotes"))
    sheet.rows += range(header.row + 1, next_row)
    _drop_idle_rows(sheet)


def _batches(rows: Iterator[list[str]]) -> Iterator[list[list[str]]]:
    while True:
        batch: list[list[str]] = []
        try:
            batch += islice(rows, _BATCH_ROWS)
        except BrokenRow:
            yield batch  # the rows before it are sound
            raise
        if not batch:
            return
        yield batch


def _check_length(sheet: Sheet, row: int, cells: list[str], width: int) -> None:
    if surplus := "".join(cells[width:]).strip():
        # Usually a comma inside a value, which has pushed the rest out of their columns.
        sheet.add_row_fault(row, Ruling("sheet_row_too_long"), surplus)


def _drop_idle_rows(sheet: Sheet) -> None:
    """Empty rows, and the header again where a second page or month begins."""
    idle = (("",) * len(sheet.headers), tuple(sheet.headers.values()))
    if {row[0] for row in idle}.isdisjoint(next(iter(sheet.cells.values()))):
        return
    kept = [row not in idle for row in zip(*sheet.cells.values(), strict=True)]
    sheet.rows = list(compress(sheet.rows, kept))
    sheet.cells = {column: list(compress(texts, kept)) for column, texts in sheet.cells.items()}


class _Trimmed(dict[str, str]):
    """Keeps one copy of each text, however many rows repeat it."""

    def __missing__(self, text: str) -> str:
        self[text] = unescaped(text.strip())
        return self[text]
