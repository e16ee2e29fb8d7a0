"""The terms of a challenge in shogi, and the clocks that chu shogi shares with it."""

from typing import Final

from kiin.games.protocol import ImpossiblePosition, Setup
from kiin.games.shogi.position import ShogiPosition
from kiin.games.shogi.start import EVEN, HANDICAPS, handicap_sfen
from kiin.referee.clock import MINUTE, SECOND, TimeControl
from kiin.referee.terms import CORRESPONDENCE, Pairing, Proposal, Terms
from kiin.rulings import refusal

MOST_MAIN: Final = 10 * 60 * MINUTE
MOST_BYOYOMI: Final = 10 * MINUTE
MOST_RESERVES: Final = 30


def first_position(setup: Setup) -> ShogiPosition:
    return ShogiPosition.start(
        str(setup["sfen"]) if "sfen" in setup else handicap_sfen(str(setup["handicap"]))
    )


def pair(proposal: Proposal, book: str, edition: int, named_clocks: dict[str, TimeControl]) -> Pairing:
    """`setup` has a `handicap`, or the `sfen` of a position to start from."""
    if proposal.rated:
        raise refusal("shogi_not_rated")
    proposal.check_terms("handicap", "sfen")
    setup = _setup(proposal.setup)
    if setup.get("handicap", EVEN) != EVEN and proposal.colour is None:
        raise refusal("handicap_needs_sides")
    return Pairing(
        Terms(proposal.game, book, edition, setup, agreed_clock(proposal, named_clocks), False),
        proposal.colour,
    )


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
