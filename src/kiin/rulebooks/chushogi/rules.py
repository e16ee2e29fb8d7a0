"""What the moves alone decide, given the points on which the two books differ."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, cast

from kiin.games.chushogi.lions import Counterstrike
from kiin.games.chushogi.material import Army, army
from kiin.games.chushogi.position import FEW_PIECES, NO_LEGAL_MOVE, REPETITION, ChuPosition
from kiin.games.chushogi.squares import is_adjacent
from kiin.games.chushogi.threats import Deed, is_mated, repeating_deeds
from kiin.games.protocol import SIDES, Position, Side, opponent
from kiin.referee.state import Outcome
from kiin.rulebooks.chushogi import clauses
from kiin.rulebooks.shogi_common import won
from kiin.rulings import Clause, Ruling


class Rules(NamedTuple):
    """`is_bared` takes a side, its army and the other's. `repeater` gives who loses by repeating, and why."""

    book: str
    counterstrike: Counterstrike
    is_bared: Callable[[ChuPosition, Side, Army, Army], bool]
    repeater: Callable[[list[Deed], Side], tuple[Side, str] | None]
    ends_at_mate: bool
    has_set_up_moves: bool

    def verdict(self, position: Position) -> Outcome | None:
        facts = position.facts()
        if not (facts or self.ends_at_mate):
            return None
        here = cast(ChuPosition, position)
        if FEW_PIECES in facts and (outcome := self._by_material(here)):
            return outcome
        if self.ends_at_mate and is_mated(here):
            return self._lost(here.turn, "checkmated", clauses.ROYALS)
        if NO_LEGAL_MOVE in facts:
            return self._lost(here.turn, "left_no_move", clauses.ROYALS)
        return self.by_repetition(here) if REPETITION in facts else None

    def by_repetition(self, position: ChuPosition) -> Outcome:
        """As if this occurrence were the last one allowed."""
        if foul := self.repeater(repeating_deeds(position), position.turn):
            return self._lost(*foul, clauses.REPETITION)
        return Outcome(None, Ruling("repetition_drawn", Clause(self.book, clauses.REPETITION)))

    def _by_material(self, position: ChuPosition) -> Outcome | None:
        sides = (position.turn, opponent(position.turn))
        armies = {side: army(position.board, side) for side in sides}
        if fallen := [side for side in sides if not armies[side].royals]:
            # A diagram with no royal at all is a study, which nobody has won.
            return self._lost(fallen[0], "royals_taken", clauses.ROYALS) if len(fallen) == 1 else None
        for side in sides:
            if self.is_bared(position, side, armies[side], armies[opponent(side)]):
                return self._lost(side, "king_bared", clauses.BARE_KING)
        left = [square for each in armies.values() for group in each for square in group]
        if len(left) == len(sides) and not is_adjacent(*left):
            return Outcome(None, Ruling("kings_alone", Clause(self.book, clauses.BARE_KING)))
        return None

    def _lost(self, loser: Side, code: str, clause: str) -> Outcome:
        return won(opponent(loser), code, Clause(self.book, clause))


def only_side(
    deeds: list[Deed], how_often: Callable[[Iterable[bool]], bool], did: Callable[[Deed], bool]
) -> Side | None:
    """The side that did this with `all` or `any` of its moves, if the other side did not."""
    sides = [side for side in SIDES if how_often(did(deed) for deed in deeds if deed.side == side)]
    return sides[0] if len(sides) == 1 else None
