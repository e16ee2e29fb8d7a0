"""How a game ends under the league's rules (Articles 11.5 and 11.6(3))."""

from typing import cast

from kiin.games.protocol import WHITE, Position, Side, opponent
from kiin.games.shogi.impasse import GOALS, is_on_goal, tally
from kiin.games.shogi.position import REPETITION, ShogiPosition
from kiin.referee.clock import TimeControl
from kiin.referee.state import Ending, GameState, Outcome
from kiin.referee.terms import Pairing, Proposal, Terms
from kiin.rulebooks import shogi_common, shogi_terms
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.edition import Edition
from kiin.rulings import Clause, Fact, Refused, Ruling

_ILLEGAL_OR_UNCLEAR = (
    "ambiguous_move cannot_promote cannot_reach dead_drop king_left_in_check must_promote no_piece_there "
    "not_in_hand own_piece_there pawn_drop_mate square_taken two_pawns"
)
_GROUNDS: dict[str, tuple[Clause, tuple[str, ...]]] = {
    **dict.fromkeys(_ILLEGAL_OR_UNCLEAR.split(), (clauses.OTHER_RULES, ("L14",))),
    "past_the_deadline": (clauses.DEADLINE, ("L8",)),
    "no_agreed_ending": (clauses.REPETITION_AND_KING, ("L13",)),
    "no_declaration": (clauses.REPETITION_AND_KING, ("L13",)),
}


def is_referred(edition: Edition, refused: Ruling) -> bool:
    """Whether a mailed move that was refused for this goes to the secretary (L14)."""
    is_illegal = refused.code in _ILLEGAL_OR_UNCLEAR.split() and refused.code != "ambiguous_move"
    return is_illegal and edition.illegal_moves == "referred"


class PostalLeague:
    absence_limits = shogi_common.ABSENCE_LIMITS
    allows_no_result = False

    def __init__(self, edition: Edition, named_clocks: dict[str, TimeControl]) -> None:
        self.edition = edition
        self._named_clocks = named_clocks

    def pair(self, proposal: Proposal, challenger: int | None, opponent: int | None) -> Pairing:
        return shogi_terms.pair(proposal, clauses.BOOK, self.edition.number, self._named_clocks)

    def verdict(self, position: Position) -> Outcome | None:
        facts, clause = position.facts(), clauses.REPETITION_AND_KING
        if REPETITION not in facts:
            mate = shogi_common.mate(position, facts, clauses.OTHER_RULES)
            return mate or self._king_on_goal(cast(ShogiPosition, position))
        if checker := shogi_common.perpetual_checker(facts):
            return shogi_common.won(opponent(checker), "perpetual_check", clause, "L11")
        return shogi_common.won(WHITE, "repetition_lost", clause, "L11")

    def after_move(self, state: GameState) -> Outcome | None:
        outcome = self.verdict(state.position)
        return outcome and shogi_common.as_seated(state.terms, outcome)

    def judge(self, state: GameState, ending: Ending) -> Outcome:
        if ending.side:
            return shogi_common.lost_by(state.terms, ending, clauses.OTHER_RULES)
        return Outcome(None, Ruling("unfinished", clauses.DEADLINE, readings=("L8",)))

    def declare(self, state: GameState, side: Side) -> Outcome:
        raise Refused(self.cite("no_declaration", {}))

    def kings_race(self, terms: Terms, position: ShogiPosition, side: Side) -> shogi_common.KingsRace:
        points = tally(position, side).points
        return shogi_common.KingsRace(points, self.edition.king_points, goal=GOALS[side])

    def cite(self, code: str, facts: dict[str, Fact]) -> Ruling:
        clause, readings = _GROUNDS.get(code, (None, ()))
        return Ruling(code, clause, facts, readings)

    def _king_on_goal(self, position: ShogiPosition) -> Outcome | None:
        mover = opponent(position.turn)
        if position.last_move is None or not is_on_goal(position, mover):
            return None
        points = tally(position, mover).points
        if points < self.edition.king_points:
            return None
        return shogi_common.won(
            mover, "king_reached_goal", clauses.REPETITION_AND_KING, "L12", "L13", points=points
        )
