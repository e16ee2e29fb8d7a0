"""The order that a league's first term is drawn up from, such as the last postcard league's."""

from collections.abc import Sequence
from typing import NamedTuple

from kiin.files.sheets.columns import Column, Layout
from kiin.files.sheets.faults import Fault, SheetError
from kiin.files.sheets.league_values import parse_class, parse_seed
from kiin.files.sheets.members import NAME, SURNAME, member_names
from kiin.files.sheets.reader import parse_sheet
from kiin.files.sheets.sheet import Sheet, raise_faults
from kiin.rulings import Fact, Ruling

CLASS = Column("class", "クラス", parse_class, ("組", "所属クラス"), required=False)
SEED = Column("seed", "順位", parse_seed, ("序列", "編成順位", "クラス内順位", "シード"), required=False)

LEAGUE_ORDER = Layout((NAME, SURNAME, CLASS, SEED))


class OrderRow(NamedTuple):
    """`row` is numbered as a spreadsheet shows it."""

    row: int
    name: str


def read_league_order(data: bytes, file: str) -> list[OrderRow]:
    """Highest first: by class, then by seed, then by row. Raises SheetError with every fault."""
    sheet = parse_sheet(data, file, LEAGUE_ORDER)
    if not sheet.rows:
        raise SheetError([Fault(file, Ruling("sheet_nobody"))])
    names, classes, seeds = member_names(sheet), sheet.values(CLASS), sheet.values(SEED)
    _check_filled(sheet, CLASS, names, "sheet_class_blank")
    _check_filled(sheet, SEED, names, "sheet_seed_blank")
    # Gaps between seeds are allowed, as not everybody in the earlier event need have entered.
    check_seeds_differ(sheet, SEED, classes if any(sheet.texts(CLASS)) else [1] * len(names), seeds)
    raise_faults(sheet.faults())
    order = sorted(range(len(names)), key=lambda index: (classes[index] or 0, seeds[index] or 0))
    return [OrderRow(sheet.rows[index], names[index] or "") for index in order]


def check_seeds_differ(
    sheet: Sheet, column: Column[int], classes: Sequence[int | None], seeds: Sequence[int | None]
) -> None:
    names = sheet.texts(NAME)
    holders: dict[tuple[int, int], int] = {}
    for index, (number, seed) in enumerate(zip(classes, seeds, strict=True)):
        if number and seed and (first := holders.setdefault((number, seed), index)) != index:
            facts: dict[str, Fact] = {"name": names[index], "other": names[first], "row": sheet.rows[first]}
            sheet.add_fault(index, column, Ruling("sheet_seed_twice", facts=facts))


def _check_filled(sheet: Sheet, column: Column[int], names: Sequence[str | None], fault: str) -> None:
    """A column is filled in for everybody or for nobody."""
    texts = sheet.texts(column)
    if any(texts):
        for index, (name, text) in enumerate(zip(names, texts, strict=True)):
            if name and not text:
                sheet.add_fault(index, column, Ruling(fault, facts={"name": name}))
