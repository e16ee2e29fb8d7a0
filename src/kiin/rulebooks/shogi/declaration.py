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
    race, king = progress(state.terms, position, side), tally(position, side).king
    facts: dict[str, Fact] = {"points": race.points, "pieces": race.pieces}
    has_enough = race.points >= race.points_needed and (race.pieces or 0) >= PIECES_NEEDED
    if has_enough and king and is_in_zone(side, king) and not position.is_check:
        return won(side, "declared_win", clauses.DECLARATION, **facts)
    facts |= {"points_needed": race.points_needed, "pieces_needed": race.pieces_needed}
    raise Refused(Ruling("cannot_declare", clauses.DECLARATION, facts))
