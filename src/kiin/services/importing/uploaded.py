"""Previewing and importing a sheet that was sent to the server, where games may be going on."""

from collections.abc import Callable
from functools import partial

from kiin.files.sheets.reader import parse_sheet
from kiin.rulings import Ruling
from kiin.services import errands
from kiin.services.importing.kind import Order, Preview
from kiin.services.importing.registry import KINDS

# A few hundred rows, which take no longer than a page does.
_MOST_BYTES_READ_HERE = 32 << 10


def preview(kind: str, file: str, data: bytes, order: Order) -> Preview:
    """Raises SheetError."""
    return _run(partial(_preview, kind, file, data, order), len(data))


def apply(kind: str, file: str, data: bytes, order: Order) -> Preview:
    """Raises SheetError."""
    return _run(partial(_apply, kind, file, data, order), len(data))


def _run(job: Callable[[], Preview], size: int) -> Preview:
    return job() if size <= _MOST_BYTES_READ_HERE else errands.run(job)


def _preview(kind: str, file: str, data: bytes, order: Order) -> Preview:
    sheet = parse_sheet(data, file, KINDS[kind].layout)
    found = KINDS[kind].preview(sheet, order)
    if not sheet.unread_headers:
        return found
    unread = Ruling("columns_not_read", facts={"columns": ", ".join(sheet.unread_headers)})
    return found._replace(notes=[*found.notes, unread])


def _apply(kind: str, file: str, data: bytes, order: Order) -> Preview:
    return KINDS[kind].apply(parse_sheet(data, file, KINDS[kind].layout), order)
