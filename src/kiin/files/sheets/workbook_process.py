"""Run by `workbook`: a workbook comes in on standard input, and its visible tabs go out as text."""

import io
import sys

import msgspec
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from kiin.files.process_limits import limit_memory
from kiin.files.sheets import limits
from kiin.rulings import Refused, refusal

_TOO_LARGE = 3  # any exit status but 0, and the 1 of an exception


def main() -> None:
    limit_memory(limits.WORKBOOK_MEMORY_MEGABYTES * limits.MEGABYTE)
    try:
        answer = msgspec.msgpack.encode(_tabs(sys.stdin.buffer.read()))
    except Refused as refused:
        answer = msgspec.msgpack.encode(refused.ruling)
    except MemoryError:
        sys.exit(_TOO_LARGE)
    if len(answer) > limits.UNPACKED_MEGABYTES * limits.MEGABYTE:
        sys.exit(_TOO_LARGE)
    sys.stdout.buffer.write(answer)


def _tabs(data: bytes) -> list[tuple[str, list[list[str]]]]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    tabs = []
    cells = 0
    for tab in book.sheets_metadata:
        if tab.typ != SheetTypeEnum.WorkSheet or tab.visible != SheetVisibleEnum.Visible:
            continue
        try:
            sheet = book.get_sheet_by_name(tab.name, load_merged_cells=True)
        except CalamineError as error:
            # Its own, higher limit has no class of error to itself.
            if "limit exceeded" in str(error):
                raise refusal("sheet_too_many_cells", most=limits.CELLS) from None
            raise
        last_row, last_column = sheet.end or (0, 0)
        cells += (last_row + 1) * (last_column + 1)
        if cells > limits.CELLS:
            raise refusal("sheet_too_many_cells", most=limits.CELLS)
        tabs.append((tab.name, _rows(sheet)))
    return tabs


def _rows(sheet: CalamineSheet) -> list[list[str]]:
    rows = [
        [cell if isinstance(cell, str) else _text(cell) for cell in row]
        for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)
    ]
    # A date merged down over a day's games belongs to each of them.
    for (top, left), (bottom, right) in sheet.merged_cell_ranges:
        if left == right and top < len(rows) and left < len(rows[top]):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]
    return rows


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # the digits that Excel keeps
    if isinstance(cell, CellError):
        return cell.value
    return str(cell)


if __name__ == "__main__":
    main()
