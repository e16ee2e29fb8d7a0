"""What is wrong with a sheet, as codes and values. `presentation.sheet_faults` words them."""

from collections.abc import Iterable

from msgspec import Struct

from kiin.rulings import Ruling


class Fault(Struct, frozen=True):
    """`row` is numbered as a spreadsheet shows it. `column` and `value` are as the sheet spells them."""

    file: str
    ruling: Ruling
    row: int | None = None
    column: str | None = None
    value: str = ""


class SheetError(Exception):
    """Every fault that was found, in the order of the rows."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)
