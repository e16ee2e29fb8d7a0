"""Points, for the rules that end a game whose kings cannot be mated (持将棋)."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Final, NamedTuple

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.games.shogi.pieces import FILES, RANKS, base_kind, is_in_zone, owned_by, owner, parse_rank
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


def points_of(kinds: Mapping[str, int]) -> int:
    return sum(_POINTS.get(base_kind(piece), 1) * count for piece, count in kinds.items())


def tally(position: ShogiPosition, side: Side) -> Tally:
    """Every view of a game asks, to know whether a win can be declared."""
    rows = position.sfen.partition(" ")[0].split("/")
    ranks = [_tally_of_rank(row, rank, side) for row, rank in zip(rows, RANKS, strict=True)]
    kings, points, points_in_zone, pieces_in_zone = zip(*ranks, strict=True)
    in_hand = points_of(position.captures(side))
    return Tally(
        next(filter(None, kings), None),
        in_hand + sum(points),
        in_hand + sum(points_in_zone),
        sum(pieces_in_zone),
    )


@lru_cache(maxsize=1 << 12)
def _tally_of_rank(row: str, rank: str, side: Side) -> Tally:
    king, cells = owned_by(side, "K"), parse_rank(row)
    square = FILES[cells.index(king)] + rank if king in cells else None
    own = Counter(piece for piece in cells if piece and piece != king and owner(piece) == side)
    points = points_of(own)
    if is_in_zone(side, FILES[0] + rank):
        return Tally(square, points, points, own.total())
    return Tally(square, points, 0, 0)


def is_on_goal(position: ShogiPosition, side: Side) -> bool:
    """Asked after every move, so the board is read only if the king is on the goal's rank."""
    rows = position.sfen.partition(" ")[0].split("/")
    king = owned_by(side, "K")
    return king in rows[0 if side == BLACK else -1] and position.pieces().get(GOALS[side]) == king
