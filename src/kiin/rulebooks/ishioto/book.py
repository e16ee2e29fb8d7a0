"""One edition of the book, as the referee and the lobby use it."""

from typing import Literal

from kiin.games.go.position import TWO_PASSES
from kiin.games.protocol import Side
from kiin.referee.state import COUNTING, AbsenceLimits, Ending, GameState, Outcome
from kiin.referee.terms import Pairing, Proposal
from kiin.rulebooks.ishioto import clauses, endings, terms
from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulings import Clause, Fact, Ruling, refusal

_AGREEING_THE_COUNT = (clauses.COUNTING, ("G12",))
_GROUNDS: dict[str, tuple[Clause, tuple[str, ...]]] = {
    "ko": (clauses.CYCLES, ("G10",)),
    "suicide": (clauses.CYCLES, ("G10",)),
    "already_offered": (clauses.CYCLES, ("G10",)),
    "no_offer": (clauses.CYCLES, ("G10",)),
    "time_is_up": (clauses.TIME_LOSS, ("G9",)),
    "no_right_to_claim": (clauses.DISCONNECTION, ("G14",)),
    "rated_game_in_progress": (clauses.RATING_FORMULA, ("G8",)),
    "counting_now": _AGREEING_THE_COUNT,
    "not_counting": _AGREEING_THE_COUNT,
    "marking_differs": _AGREEING_THE_COUNT,
    "already_accepted": _AGREEING_THE_COUNT,
    "not_referred": _AGREEING_THE_COUNT,
    "with_officer": _AGREEING_THE_COUNT,
    "settled_by_officer": _AGREEING_THE_COUNT,
}


class Ishioto:
    allows_no_result = True

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.absence_limits = AbsenceLimits(edition.absence_at_once, edition.absence_in_all)

    def pair(self, proposal: Proposal, challenger: int | None, opponent: int | None) -> Pairing:
        return terms.pair(self.edition, proposal, challenger, opponent)

    def after_move(self, state: GameState) -> Literal["counting"] | None:
        return COUNTING if TWO_PASSES in state.position.facts() else None

    def judge(self, state: GameState, ending: Ending) -> Outcome:
        return endings.judge(state, ending)

    def declare(self, state: GameState, side: Side) -> Outcome:
        raise refusal("no_declaration")

    def cite(self, code: str, facts: dict[str, Fact]) -> Ruling:
        clause, readings = _GROUNDS.get(code, (None, ()))
        return Ruling(code, clause, facts, readings)
