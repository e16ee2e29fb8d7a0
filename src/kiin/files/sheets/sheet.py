"""A sheet's cells by column, with the faults found in them so far."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from kiin.files.sheets import limits
from kiin.files.sheets.columns import Column
from kiin.files.sheets.faults import Fault, SheetError
from kiin.rulings import Refused, Ruling

T = TypeVar("T")


class Sheet:
    """`rows` has the spreadsheet's number for each row that holds something. An `index` is a place in it."""

    def __init__(self, file: str, headers: dict[Column[object], str]) -> None:
        self.file = file
        self.headers = headers
        self.unread_headers: list[str] = []
        self.rows: list[int] = []
        self.cells: dict[Column[object], list[str]] = {column: [] for column in headers}
        self._faults: list[Fault] = []

    def texts(self, column: Column[object]) -> list[str]:
        """The column as typed, less the white space round each cell. One that is absent is all blank."""
        return self.cells.get(column) or [""] * len(self.rows)

    def values(self, column: Column[T]) -> list[T | None]:
        """The column's meaning, with None for a blank or a fault. Each call records the faults."""
        return self.values_by(column, column.parse)

    def values_by(self, column: Column[object], parse: Callable[[str], T]) -> list[T | None]:
        """The same for a column whose meaning depends on something else, as a player's does on the roll."""
        texts = self.texts(column)
        meanings: dict[str, T] = {}
        refusals: dict[str, Ruling] = {}
        # A long sheet repeats a few dates and names, so each is parsed once.
        for text in dict.fromkeys(texts):
            if len(text) > limits.CELL_CHARACTERS:
                refusals[text] = Ruling("sheet_cell_too_long", facts={"most": limits.CELL_CHARACTERS})
            elif "\0" in text:
                refusals[text] = Ruling("sheet_cell_has_nul")
            elif text:
                try:
                    meanings[text] = parse(text)
                except Refused as refused:
                    refusals[text] = refused.ruling
            elif column.required and not column.may_be_blank:
                refusals[text] = Ruling("sheet_blank")
        if refusals:
            for index, text in enumerate(texts):
                if text in refusals:
                    self.add_fault(index, column, refusals[text])
        return list(map(meanings.get, texts))

    def part(self, indexes: list[int]) -> "Sheet":
        """Some of the rows, whose faults are left on this sheet too."""
        part = Sheet(self.file, self.headers)
        part.rows, part._faults = [self.rows[index] for index in indexes], self._faults
        part.cells = {column: [cells[index] for index in indexes] for column, cells in self.cells.items()}
        return part

    def add_fault(self, index: int, column: Column[object], ruling: Ruling) -> None:
        value = self.cells[column][index] if column in self.cells else ""
        header = self.headers.get(column, column.english)
        self._faults.append(Fault(self.file, ruling, self.rows[index], header, value))

    def add_row_fault(self, row: int, ruling: Ruling, value: str = "") -> None:
        self._faults.append(Fault(self.file, ruling, row, value=value))

    def faults(self) -> list[Fault]:
        return sorted(self._faults, key=lambda fault: fault.row or 0)


def raise_faults(faults: Iterable[Fault]) -> None:
    """Raises SheetError unless there are none."""
    error = SheetError(faults)
    if error.faults:
        raise error
