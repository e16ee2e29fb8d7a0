"""A shogi or chu shogi record, whatever its format: what every reader gives and every writer takes."""

from collections.abc import Iterator
from typing import Final, NamedTuple, Protocol

from msgspec import Struct

from kiin.games.protocol import Position, Side, opponent
from kiin.games.shogi.start import START_SFEN
from kiin.records.protocol import Fault
from kiin.records.shogi.endings import Ending
from kiin.records.shogi.written import Written

COMMENT: Final = "*"
BOOKMARK: Final = "&"
ASIDE: Final = "#"  # a comment that viewers do not show


class LinePosition(Position, Protocol):
    """A position of shogi or of chu shogi, which knows how it was reached."""

    @property
    def sfen(self) -> str: ...

    @property
    def number(self) -> int: ...

    @property
    def last_move(self) -> str | None: ...


class Remark(NamedTuple):
    kind: str  # one of those marks
    text: str


class Step(Struct, gc=False):
    written: Written
    line: int | None = None
    spent: int | None = None  # milliseconds


class End(Struct):
    """`summary` is the record's own closing sentence, after まで○手で, where it says more than the ending."""

    ending: Ending
    spent: int | None = None
    summary: str = ""


class Branch(Struct):
    """The main line or a variation, which starts after `depth` moves of the game.

    `remarks` are keyed by how many of the branch's steps come before them, counting its end as one.
    """

    depth: int = 0
    steps: list[Step] = []
    end: End | None = None
    remarks: dict[int, list[Remark]] = {}
    line: int | None = None

    def reaches(self, depth: int) -> bool:
        return self.depth <= depth <= self.depth + len(self.steps)

    def add_remark(self, remark: Remark) -> None:
        self.remarks.setdefault(len(self.steps) + (self.end is not None), []).append(remark)


class ShogiRecord(Struct):
    """`branches` are flat and in KIF's order, the main line first. `headers` go by their names in KIF."""

    branches: list[Branch]
    sfen: str = START_SFEN
    names: dict[Side, str] = {}
    headers: list[tuple[str, str]] = []
    line: int = 1
    position_line: int | None = None
    notes: list[Fault] = []

    def with_parents(self) -> Iterator[tuple[Branch, int]]:
        """Each variation, and the index of the branch that it leaves: the latest that has that move."""
        open_branches = [0]
        for index, branch in enumerate(self.branches[1:], 1):
            while len(open_branches) > 1 and not self.branches[open_branches[-1]].reaches(branch.depth):
                open_branches.pop()
            yield branch, open_branches[-1]
            open_branches.append(index)


def turn_after(first: Side, moves: int) -> Side:
    return opponent(first) if moves % 2 else first
