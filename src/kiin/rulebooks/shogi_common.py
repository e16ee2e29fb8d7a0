"""What the books for shogi and chu shogi share: a challenge's terms, and the endings that they agree on."""

from typing import Final, Protocol, cast

from msgspec import Struct
from msgspec.structs import replace

from kiin.games.chushogi import start as chushogi
from kiin.games.protocol import SIDES, ImpossiblePosition, Position, Setup, Side, opponent
from kiin.games.shogi.position import CHECKMATE, NO_LEGAL_MOVE, PERPETUAL_CHECK, ShogiPosition
from kiin.games.shogi.start import EVEN, HANDICAPS, handicap_sfen
from kiin.referee.clock import MINUTE, SECOND, TimeControl
from kiin.referee.state import AbsenceLimits, Ending, Outcome
from kiin.referee.terms import CORRESPONDENCE, Pairing, Proposal, Terms
from kiin.rulings import Clause, Fact, Ruling, refusal

ABSENCE_LIMITS: Final = AbsenceLimits(3 * MINUTE, 9 * MINUTE)
MOST_MAIN: Final = 10 * 60 * MINUTE
MOST_BYOYOMI: Final = 10 * MINUTE
MOST_RESERVES: Final = 30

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


def first_position(setup: Setup) -> ShogiPosition:
    return ShogiPosition.start(
        str(setup["sfen"]) if "sfen" in setup else handicap_sfen(str(setup["handicap"]))
    )


def pair(proposal: Proposal, book: str, edition: int, named_clocks: dict[str, TimeControl]) -> Pairing:
    """`setup` has a `handicap`, or the `sfen` of a position to start from."""
    if proposal.rated:
        raise refusal("shogi_not_rated")
    if others := sorted(proposal.setup.keys() - {"handicap", "sfen"}):
        raise refusal("not_a_term_of_this_game", term=others[0])
    setup = _setup(proposal.setup)
    if setup.get("handicap", EVEN) != EVEN and proposal.colour is None:
        raise refusal("handicap_needs_sides")
    return Pairing(
        Terms(proposal.game, book, edition, setup, agreed_clock(proposal, named_clocks), False),
        proposal.colour,
    )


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


def _setup(asked: Setup) -> Setup:
    handicap = asked.get("handicap", EVEN)
    if handicap not in HANDICAPS:
        raise refusal("unknown_handicap", handicap=handicap, offered=", ".join(HANDICAPS))
    if "sfen" not in asked:
        return {"handicap": handicap}
    if handicap != EVEN:
        raise refusal("handicap_and_position")
    try:
        return {"sfen": first_position(asked).sfen}
    except ImpossiblePosition as error:
        raise refusal(error.reason, **error.facts) from None


def agreed_clock(proposal: Proposal, named: dict[str, TimeControl]) -> TimeControl | None:
    if proposal.clock == CORRESPONDENCE:
        return None
    clock = named.get(proposal.clock) if isinstance(proposal.clock, str) else proposal.clock
    if (
        clock is None
        or not 0 <= clock.main <= MOST_MAIN
        or not 0 <= clock.byoyomi <= MOST_BYOYOMI
        or not 0 <= clock.reserves <= MOST_RESERVES
        or clock.main + clock.byoyomi == 0
    ):
        raise refusal(
            "shogi_clock_not_offered",
            main=MOST_MAIN // MINUTE,
            byoyomi=MOST_BYOYOMI // SECOND,
            reserves=MOST_RESERVES,
        )
    return clock
