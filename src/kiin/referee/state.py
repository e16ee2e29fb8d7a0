"""A game at one moment, and what the referee needs from the rulebook that it is played under."""

from typing import Final, Literal, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from kiin.games.protocol import BLACK, Count, Position, Side
from kiin.referee.clock import Clock
from kiin.referee.terms import Terms
from kiin.rulings import Fact, Ruling

Phase = Literal["playing", "counting", "finished"]
PLAYING: Final = "playing"
COUNTING: Final = "counting"
FINISHED: Final = "finished"

# Whose the marking of dead stones is. It is `chosen` once a person has marked or accepted.
Marking = Literal["blank", "proposed", "chosen"]


class Outcome(Struct, frozen=True):
    """The result on the board. `note` is an officer's part in it."""

    winner: Side | None
    ruling: Ruling
    note: Ruling | None = None


class Ending(Struct, frozen=True):
    """How a game stopped, before the rulebook has judged it. `side` is who resigned, overran or left."""

    how: Literal["resignation", "time", "absence", "agreement", "count", "void", "deadline"]
    side: Side | None = None
    count: Count | None = None


class AbsenceLimits(NamedTuple):
    at_once: int
    in_all: int


class Book(Protocol):
    """A rulebook's endings and limits."""

    @property
    def absence_limits(self) -> AbsenceLimits: ...

    @property
    def allows_no_result(self) -> bool:
        """Whether the players may agree to end a game with no winner."""

    def after_move(self, state: "GameState") -> Outcome | Literal["counting"] | None:
        """What follows from the position that a move has just made. None lets play go on."""

    def judge(self, state: "GameState", ending: Ending) -> Outcome: ...

    def declare(self, state: "GameState", side: Side) -> Outcome:
        """The win that the side to move claims from the position. Raises Refused."""

    def cite(self, code: str, facts: dict[str, Fact]) -> Ruling:
        """One of the referee's own conclusions, with the book's clause for it if there is one."""


class Played(Struct, frozen=True, omit_defaults=True, gc=False):
    """`note` says who entered the move for the player, and how it came."""

    side: Side
    move: str
    at: int = 0
    note: Ruling | None = None


class Seat(Struct, frozen=True):
    """One player's part of the state. A player with no connection who never had one is `unseen`."""

    clock: Clock | None
    presence: Literal["unseen", "connected", "away"] = "unseen"
    away_at_once: int = 0
    away_in_all: int = 0
    may_claim: bool = False
    has_accepted: bool = False


class GameState(Struct, frozen=True):
    """The state as of the time `at`, when the side to move had used `spent` of this turn.

    `seq` counts the events that moved the game on. Chat, connections and a proposal of dead stones do not.
    `is_cut_off` says that the game ended only because its terms' last moment came.
    """

    book: Book
    terms: Terms
    position: Position
    black: Seat
    white: Seat
    at: int = 0
    spent: int = 0
    seq: int = 0
    phase: Phase = PLAYING
    moves: tuple[Played, ...] = ()
    dead: tuple[str, ...] = ()
    marking: Marking = "blank"
    is_referred: bool = False
    offer: Side | None = None
    outcome: Outcome | None = None
    is_cut_off: bool = False

    @classmethod
    def before_start(cls, book: Book, terms: Terms, position: Position) -> "GameState":
        seat = Seat(Clock.full(terms.clock) if terms.clock else None)
        return cls(book, terms, position, seat, seat)

    def seat(self, side: Side) -> Seat:
        return self.black if side == BLACK else self.white

    def with_seat(self, side: Side, **changes: object) -> "GameState":
        return replace(self, **{side: replace(self.seat(side), **changes)})

    def waits_for(self, side: Side) -> bool:
        if self.phase == PLAYING:
            return self.position.turn == side
        return self.phase == COUNTING and not self.is_referred and not self.seat(side).has_accepted

    @property
    def awaits_proposal(self) -> bool:
        return self.phase == COUNTING and self.marking == "blank" and not self.is_referred

    @property
    def minds_absence(self) -> bool:
        """Whether a player's coming and going matters now."""
        return self.terms.clock is not None and self.phase != FINISHED and not self.is_referred

    @property
    def is_clock_running(self) -> bool:
        return (
            self.phase == PLAYING
            and self.terms.clock is not None
            and self.black.presence != "away"
            and self.white.presence != "away"
        )
