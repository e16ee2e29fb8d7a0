"""The usual rules, as the referee and the lobby use them."""

from kiin.games.protocol import Position, Side, opponent
from kiin.games.shogi.position import REPETITION, ShogiPosition
from kiin.referee.clock import TimeControl
from kiin.referee.state import Ending, GameState, Outcome
from kiin.referee.terms import Pairing, Proposal, Terms
from kiin.rulebooks import shogi_common, shogi_terms
from kiin.rulebooks.shogi import clauses, declaration
from kiin.rulings import Fact, Ruling

EDITION = 1

_GROUNDS = {
    **dict.fromkeys(("cannot_reach", "own_piece_there"), clauses.MOVES),
    **dict.fromkeys(("cannot_promote", "must_promote"), clauses.PROMOTION),
    **dict.fromkeys(
        ("not_in_hand", "square_taken", "dead_drop", "two_pawns", "pawn_drop_mate"), clauses.DROPS
    ),
    "king_left_in_check": clauses.MATE,
    "time_is_up": clauses.ENDINGS,
    "no_right_to_claim": clauses.ENDINGS,
}


def verdict(position: Position) -> Outcome | None:
    """What the moves alone decide."""
    facts = position.facts()
    if REPETITION not in facts:
        return shogi_common.mate(position, facts, clauses.MATE)
    if checker := shogi_common.perpetual_checker(facts):
        return shogi_common.won(opponent(checker), "perpetual_check", clauses.REPETITION)
    return Outcome(None, Ruling("repetition_drawn", clauses.REPETITION))


class StandardShogi:
    name = clauses.BOOK
    absence_limits = shogi_common.ABSENCE_LIMITS
    allows_no_result = True
    verdict = staticmethod(verdict)

    def __init__(self, named_clocks: dict[str, TimeControl]) -> None:
        self._named_clocks = named_clocks

    def pair(self, proposal: Proposal, challenger: int | None, opponent: int | None) -> Pairing:
        return shogi_terms.pair(proposal, self.name, EDITION, self._named_clocks)

    def after_move(self, state: GameState) -> Outcome | None:
        outcome = self.verdict(state.position)
        return outcome and shogi_common.as_seated(state.terms, outcome)

    def judge(self, state: GameState, ending: Ending) -> Outcome:
        if ending.side:
            return shogi_common.lost_by(state.terms, ending, clauses.ENDINGS)
        return Outcome(None, Ruling("agreed_no_result", clauses.ENDINGS))

    def declare(self, state: GameState, side: Side) -> Outcome:
        return shogi_common.as_seated(state.terms, declaration.declare(state, side))

    def kings_race(self, terms: Terms, position: ShogiPosition, side: Side) -> shogi_common.KingsRace:
        return declaration.progress(terms, position, side)

    def cite(self, code: str, facts: dict[str, Fact]) -> Ruling:
        return Ruling(code, _GROUNDS.get(code), facts)
