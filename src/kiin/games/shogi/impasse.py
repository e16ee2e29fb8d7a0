"""Points, for the rules that end a game whose kings cannot be mated (持将棋)."""

from collections import Counter
from typing import Final, NamedTuple

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.games.shogi.pieces import base_kind, is_in_zone, owned_by, owner
from kiin.games.shogi.position import ShogiPosition

# Where the opposing king starts.
GOALS: Final[dict[Side, str]] = {BLACK: "5a", WHITE: "5i"}

_POINTS = {"R": 5, "B": 5, "K": 0}


class Tally(NamedTuple):
    """One side's pieces other than its king. Both counts of points include the hand."""

    king: str | None
    points: int
    points_in_zone: int
    pieces_in_zone: int


def points_of(kinds: Counter[str]) -> int:
    return sum(_POINTS.get(base_kind(piece), 1) * count for piece, count in kinds.items())


def tally(position: ShogiPosition, side: Side) -> Tally:
    king = owned_by(side, "K")
    own = {square: piece for square, piece in position.pieces().items() if owner(piece) == side}
    in_zone = Counter(piece for square, piece in own.items() if is_in_zone(side, square) and piece != king)
    in_hand = points_of(Counter(position.captures(side)))
    return Tally(
        next((square for square, piece in own.items() if piece == king), None),
        in_hand + points_of(Counter(own.values())),
        in_hand + points_of(in_zone),
        in_zone.total(),
    )


def is_on_goal(position: ShogiPosition, side: Side) -> bool:
    """Asked after every move, so the board is read only if the king is on the goal's rank."""
    rows = position.sfen.partition(" ")[0].split("/")
    king = owned_by(side, "K")
    return king in rows[0 if side == BLACK else -1] and position.pieces().get(GOALS[side]) == king
