"""How a kind of sheet is declared, and how its header row is recognised."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from kiin.files.sheets import limits
from kiin.files.sheets.spelling import fold

T_co = TypeVar("T_co", covariant=True)

_PUNCTUATION = re.compile(r"[\W_]+")
_REMARK = re.compile(r"[(\[【].*")


@dataclass(frozen=True, eq=False)
class Column(Generic[T_co]):
    """`parse` is given each different text once, never a blank one, and raises Refused.

    A `required` column has to be in the header, and filled in on every row unless it `may_be_blank`.
    """

    english: str
    japanese: str
    parse: Callable[[str], T_co]
    also: tuple[str, ...] = ()
    required: bool = True
    may_be_blank: bool = False

    @property
    def label(self) -> str:
        return f"{self.english} ({self.japanese})"


class Header(NamedTuple):
    """A row taken as a header. `places` has every cell that names a column, so more than one is a fault."""

    row: int
    cells: Sequence[str]
    places: dict[Column[object], list[int]]
    missing: list[str]


@dataclass(frozen=True)
class Layout:
    """A kind of sheet. Its header also needs at least one of the columns in `one_of`, if there are any."""

    columns: tuple[Column[object], ...]
    one_of: tuple[Column[object], ...] = ()

    def headers(self, language: str) -> list[str]:
        return [column.japanese if language == "ja" else column.english for column in self.columns]

    def find_header(self, rows: Iterable[Sequence[str]]) -> Header:
        """The first complete header near the top, or else the row that comes closest."""
        closest = self._as_header(1, [])
        for number, cells in enumerate(islice(rows, limits.HEADER_WITHIN_ROWS), 1):
            header = self._as_header(number, cells)
            if not header.missing:
                return header
            if len(header.places) > len(closest.places):
                closest = header
        return closest

    def _as_header(self, number: int, cells: Sequence[str]) -> Header:
        known = {
            _key(name): column
            for column in self.columns
            for name in (column.english, column.japanese, *column.also)
        }
        exact: dict[Column[object], list[int]] = {}
        with_remark: dict[Column[object], list[int]] = {}
        for place, cell in enumerate(cells[: limits.COLUMNS]):
            if not 0 < len(cell) <= limits.CELL_CHARACTERS:
                continue
            if column := known.get(_key(cell)):
                exact.setdefault(column, []).append(place)
            elif column := known.get(_key(_REMARK.sub("", fold(cell)))):
                with_remark.setdefault(column, []).append(place)
        # 氏名(かな) is the name only where no column is plain 氏名.
        places = with_remark | exact
        missing = [column.label for column in self.columns if column.required and column not in places]
        if self.one_of and places.keys().isdisjoint(self.one_of):
            missing.append(" / ".join(column.label for column in self.one_of))
        return Header(number, cells, places, missing)


def _key(header: str) -> str:
    return _PUNCTUATION.sub("", fold(header))
