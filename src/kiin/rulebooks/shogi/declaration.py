"""The 27-point declaration (入玉宣言法)."""

from collections import Counter
from typing import cast

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.games.shogi.impasse import points_of, tally
from kiin.games.shogi.pieces import is_in_zone
from kiin.games.shogi.position import ShogiPosition
from kiin.games.shogi.start import EVEN, HANDICAPS
from kiin.referee.state import GameState, Outcome
from kiin.referee.terms import Terms
from kiin.rulebooks.shogi import clauses
from kiin.rulebooks.shogi_common import KingsRace, won
from kiin.rulings import Fact, Refused, Ruling

POINTS_NEEDED: dict[Side, int] = {BLACK: 28, WHITE: 27}
PIECES_NEEDED = 10

_FULL_BOARD = ShogiPosition.start().pieces()


def boxed_points(terms: Terms, side: Side) -> int:
    """The giver of a handicap counts the pieces that were left out."""
    boxed = HANDICAPS[str(terms.setup.get("handicap", EVEN))].split() if side == WHITE else []
    return points_of(Counter(_FULL_BOARD[square] for square in boxed))


def progress(terms: Terms, position: ShogiPosition, side: Side) -> KingsRace:
    count = tally(position, side)
    points = count.points_in_zone + boxed_points(terms, side)
    return KingsRace(points, POINTS_NEEDED[side], count.pieces_in_zone, PIECES_NEEDED)


def declare(state: GameState, side: Side) -> Outcome:
    """A declaration that falls short is refused, where over a real board it would lose."""
    position = cast(ShogiPosition, state.position)
    count = tally(position, side)
    points = count.points_in_zone + boxed_points(state.terms, side)
    facts: dict[str, Fact] = {"points": points, "pieces": count.pieces_in_zone}
    if (
        count.king
        and is_in_zone(side, count.king)
        and not position.is_check
        and points >= POINTS_NEEDED[side]
        and count.pieces_in_zone >= PIECES_NEEDED
    ):
        return won(side, "declared_win", clauses.DECLARATION, **facts)
    facts |= {"points_needed": POINTS_NEEDED[side], "pieces_needed": PIECES_NEEDED}
    raise Refused(Ruling("cannot_declare", clauses.DECLARATION, facts))
