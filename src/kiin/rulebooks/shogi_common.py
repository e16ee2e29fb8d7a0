"""What the books for shogi and chu shogi share: the endings that they agree on."""

from typing import Final, Protocol, cast

from msgspec import Struct
from msgspec.structs import replace

from kiin.games.chushogi import start as chushogi
from kiin.games.protocol import SIDES, Position, Side, opponent
from kiin.games.shogi.position import CHECKMATE, NO_LEGAL_MOVE, PERPETUAL_CHECK, ShogiPosition
from kiin.games.shogi.start import EVEN
from kiin.referee.clock import MINUTE
from kiin.referee.state import AbsenceLimits, Ending, Outcome
from kiin.referee.terms import Terms
from kiin.rulings import Clause, Fact, Ruling

ABSENCE_LIMITS: Final = AbsenceLimits(3 * MINUTE, 9 * MINUTE)

_LOSSES = {"resignation": "shogi_resigned", "time": "shogi_lost_on_time", "absence": "shogi_win_claimed"}


class KingsRace(Struct, frozen=True):
    """What a side has towards winning with its king, and what it needs. `goal` is a square to reach."""

    points: int
    points_needed: int
    pieces: int | None = None
    pieces_needed: int | None = None
    goal: str | None = None


class ShogiBook(Protocol):
    def verdict(self, position: Position) -> Outcome | None:
        """What the moves alone decide."""

    def kings_race(self, terms: Terms, position: ShogiPosition, side: Side) -> KingsRace: ...


def has_handicap(terms: Terms) -> bool:
    return terms.setup.get("handicap", EVEN) not in (EVEN, chushogi.EVEN)


def as_seated(terms: Terms, outcome: Outcome) -> Outcome:
    """Notes a handicap among the facts, as the sides are then called 下手 and 上手."""
    if not has_handicap(terms):
        return outcome
    facts = {**outcome.ruling.facts, "handicap": terms.setup["handicap"]}
    return replace(outcome, ruling=replace(outcome.ruling, facts=facts))


def won(winner: Side, code: str, clause: Clause, *readings: str, **facts: Fact) -> Outcome:
    return Outcome(
        winner, Ruling(code, clause, {"winner": winner, "loser": opponent(winner), **facts}, readings)
    )


def lost_by(terms: Terms, ending: Ending, clause: Clause) -> Outcome:
    return as_seated(terms, won(opponent(cast(Side, ending.side)), _LOSSES[ending.how], clause))


def mate(position: Position, facts: tuple[str, ...], clause: Clause) -> Outcome | None:
    if CHECKMATE in facts:
        return won(opponent(position.turn), "checkmated", clause)
    return won(opponent(position.turn), "left_no_move", clause) if NO_LEGAL_MOVE in facts else None


def perpetual_checker(facts: tuple[str, ...]) -> Side | None:
    checkers = [side for side in SIDES if PERPETUAL_CHECK[side] in facts]
    return checkers[0] if len(checkers) == 1 else None
