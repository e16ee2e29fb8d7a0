"""A book of chu shogi, as the referee and the lobby use it."""

from typing import Final

from kiin.games.chushogi import lions
from kiin.games.chushogi.position import REPEATS, ChuPosition
from kiin.games.chushogi.set_up import SetUp
from kiin.games.chushogi.start import EVEN, HANDICAPS, ODDS, START_SFEN
from kiin.games.protocol import Setup, Side
from kiin.referee.clock import TimeControl
from kiin.referee.state import Ending, GameState, Outcome
from kiin.referee.terms import Pairing, Proposal, Terms
from kiin.rulebooks import shogi_common, shogi_terms
from kiin.rulebooks.chushogi import clauses, federation, lishogi
from kiin.rulebooks.chushogi.rules import Rules
from kiin.rulings import Clause, Fact, Ruling, refusal

EDITION: Final = 1
# The first is the default.
RULES: Final = {rules.book: rules for rules in (federation.RULES, lishogi.RULES)}

_SET_UP_FAULTS = ("set_up_offered", "set_up_leaving_out", "set_up_filling", "set_up_moving", "set_up_done")
_GROUNDS = {
    **dict.fromkeys(("cannot_reach", "own_piece_there"), clauses.MOVES),
    "cannot_promote": clauses.PROMOTION,
    **dict.fromkeys((lions.PROTECTED, lions.ONLY_A_PAWN_BETWEEN), clauses.LION_TRADE),
    **dict.fromkeys((lions.PROTECTED_AFTER_CAPTURE, lions.ELSEWHERE_AFTER_CAPTURE), clauses.COUNTERSTRIKE),
    **dict.fromkeys(_SET_UP_FAULTS, clauses.HANDICAPS),
    **dict.fromkeys(("time_is_up", "no_right_to_claim"), clauses.ENDINGS),
}


def first_position(setup: Setup) -> ChuPosition:
    """`setup` has a `handicap`, and names the `rules` unless they are the federation's."""
    rules = RULES[str(setup.get("rules", clauses.FEDERATION))]
    if setup["handicap"] == EVEN:
        return ChuPosition.composed(START_SFEN, rules.counterstrike)
    odds = ODDS[str(setup["handicap"])]
    return SetUp.offered(
        odds if rules.has_set_up_moves else odds._replace(set_up_moves=0), rules.counterstrike
    )


class ChuShogi:
    absence_limits = shogi_common.ABSENCE_LIMITS
    allows_no_result = True

    def __init__(self, rules: Rules, named_clocks: dict[str, TimeControl]) -> None:
        self.rules = rules
        self._named_clocks = named_clocks

    def pair(self, proposal: Proposal, challenger: int | None, opponent: int | None) -> Pairing:
        if proposal.rated:
            raise refusal("chushogi_not_rated")
        proposal.check_terms("handicap")
        asked = proposal.setup.get("handicap", EVEN)
        handicap = EVEN if asked == "even" else asked
        if handicap not in HANDICAPS:
            raise refusal("unknown_handicap", handicap=handicap, offered=", ".join(HANDICAPS))
        if handicap != EVEN and proposal.colour is None:
            raise refusal("handicap_needs_sides")
        book = self.rules.book
        setup: Setup = {"handicap": handicap}
        if book != clauses.FEDERATION:
            setup["rules"] = book
        clock = shogi_terms.agreed_clock(proposal, self._named_clocks)
        return Pairing(Terms(proposal.game, book, EDITION, setup, clock, False), proposal.colour)

    def after_move(self, state: GameState) -> Outcome | None:
        outcome = self.rules.verdict(state.position)
        return outcome and shogi_common.as_seated(state.terms, outcome)

    def warning(self, terms: Terms, position: ChuPosition) -> Ruling | None:
        """What one more occurrence of this position would bring, if it would end the game."""
        if position.occurrence != REPEATS - 1:
            return None
        ending = shogi_common.as_seated(terms, self.rules.by_repetition(position))
        code = "third_occurrence_loses" if ending.winner else "third_occurrence_draws"
        return Ruling(code, ending.ruling.clause, ending.ruling.facts)

    def judge(self, state: GameState, ending: Ending) -> Outcome:
        clause = Clause(self.rules.book, clauses.ENDINGS)
        if ending.side:
            return shogi_common.lost_by(state.terms, ending, clause)
        if ending.how == "agreement":
            return Outcome(None, Ruling("agreed_draw", clause))
        return Outcome(None, Ruling("unfinished"))

    def declare(self, state: GameState, side: Side) -> Outcome:
        raise refusal("no_declaration")

    def cite(self, code: str, facts: dict[str, Fact]) -> Ruling:
        return Ruling(code, Clause(self.rules.book, _GROUNDS[code]) if code in _GROUNDS else None, facts)
