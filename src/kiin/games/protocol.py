"""What the referee and the board on a page need from any game."""

from collections.abc import Iterable
from typing import Final, Literal, Protocol, Self, runtime_checkable

from msgspec import Struct

Side = Literal["black", "white"]
BLACK: Final = "black"
WHITE: Final = "white"
SIDES: Final[tuple[Side, Side]] = (BLACK, WHITE)

# What fixes a game's first position, such as Go's size, stones and komi.
Setup = dict[str, int | float | str]


def opponent(side: Side) -> Side:
    return WHITE if side == BLACK else BLACK


class MoveError(ValueError):
    """A move that cannot be played. `reason` is a code, such as `ko`. `candidates` are what may be meant."""

    def __init__(self, reason: str, move: str, candidates: tuple[str, ...] = ()) -> None:
        super().__init__(reason, move)
        self.reason = reason
        self.move = move
        self.candidates = candidates


class UnreadableMove(MoveError):
    """The text names no move on this board."""


class IllegalMove(MoveError):
    """The move is clear, and the rules forbid it."""


class AmbiguousMove(MoveError):
    """The text fits more than one legal move."""


class ImpossiblePosition(ValueError):
    """`reason` is a code, such as `two_kings`."""

    def __init__(self, reason: str, **facts: int | str) -> None:
        super().__init__(reason, facts)
        self.reason = reason
        self.facts = facts


class Layout(Struct, frozen=True):
    """The empty board. A point's name is its column's followed by its row's."""

    style: str
    columns: tuple[str, ...]  # left to right
    rows: tuple[str, ...]  # top to bottom
    stars: tuple[str, ...]


class Position(Protocol):
    """An immutable position. Moves are text, in the game's notation for programs."""

    @property
    def turn(self) -> Side: ...

    def parse_move(self, text: str) -> str:
        """The move's one standard spelling. Raises UnreadableMove."""

    def play(self, move: str) -> Self:
        """The position after a move in its standard spelling. Raises MoveError."""

    def legal_moves(self) -> list[str]: ...

    def facts(self) -> tuple[str, ...]:
        """Codes for whatever a rulebook may end the game on, such as `two_passes`."""

    def layout(self) -> Layout: ...

    def pieces(self) -> dict[str, str]:
        """The kind of piece on each occupied point."""

    def captures(self, side: Side) -> dict[str, int]:
        """How many pieces of each kind this side has taken and holds."""


class Score(Struct, frozen=True):
    """One side's share of a count. `prisoners` includes the dead stones that it takes off."""

    territory: tuple[str, ...]
    prisoners: int
    komi: float

    @property
    def total(self) -> float:
        return len(self.territory) + self.prisoners + self.komi


class Count(Struct, frozen=True):
    """A counted board. `seki` has the surrounded points that score nothing because of a seki."""

    dead: tuple[str, ...]
    black: Score
    white: Score
    seki: tuple[str, ...]

    @property
    def lead(self) -> float:
        """Black's lead, negative when White is ahead."""
        return self.black.total - self.white.total


class LooseEnds(Struct, frozen=True):
    """Where more play would change a count: gaps in borders, and territory that its owner must fill."""

    open_borders: tuple[str, ...] = ()
    weak_points: tuple[str, ...] = ()


@runtime_checkable
class Countable(Position, Protocol):
    """A position in a game that can end by agreeing on dead stones and counting."""

    def whole_groups(self, points: Iterable[str]) -> tuple[str, ...]:
        """Every stone joined to one of these, in board order. Raises MoveError for a point with no stone."""

    def count(self, dead: Iterable[str]) -> Count: ...

    def likely_dead(self) -> tuple[str, ...]:
        """An estimate, the same every time. It is slow enough that a server asks in another process."""

    def loose_ends(self, dead: Iterable[str]) -> LooseEnds: ...

    def resume(self, first: Side) -> Self:
        """The same board with play open again, and `first` to move."""
