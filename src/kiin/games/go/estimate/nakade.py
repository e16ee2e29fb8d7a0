"""Small eye spaces, and the stones inside them (nakade) that kill or make a seki."""

from collections.abc import Sequence

from kiin.games.go.estimate.board import EDGE, NOWHERE, Board
from kiin.games.go.estimate.shapes import eye_at
from kiin.games.go.eyes import LARGEST_SINGLE_EYE
from kiin.games.go.grid import each_point

# Square, pyramid, bulky five, cross and rabbity six, by how many neighbours each stone has in the shape.
_BULKY = ([2, 2, 2, 2], [1, 1, 1, 3], [1, 2, 2, 2, 3], [1, 1, 1, 1, 4], [1, 1, 2, 2, 2, 4])
_MOST_OUTSIDE_LIBERTIES = 5


def vital_point(board: Board, start: int) -> int:
    """The point that decides whether the small space around this empty point is one eye or two."""
    colours, beside = board.colours, board.geometry.beside
    space = [start]
    for point in space:
        for other in beside[point]:
            if not colours[other] and other not in space:
                space.append(other)
        if len(space) > LARGEST_SINGLE_EYE:
            return NOWHERE
    if len(space) < 3:
        return NOWHERE
    # Of two points with as many empty neighbours, the one further from the corner is vital.
    inside = set(space)
    return max(space, key=lambda point: (len(inside.intersection(beside[point])), len(beside[point])))


def is_killing_shape(board: Board, stones: Sequence[int]) -> bool:
    """Whether the side that captures these stones is left with only one eye there."""
    if len(stones) > LARGEST_SINGLE_EYE:
        return False
    beside = board.geometry.beside
    links = sorted(sum(other in stones for other in beside[point]) for point in stones)
    if links == [1, 1, 2, 2]:
        # Of the fours in a line, only the bent four in the corner dies.
        return any(len(beside[point]) == 2 and set(beside[point]) < set(stones) for point in stones)
    return len(stones) <= 3 or links in _BULKY


def is_only_eye(board: Board, stones: Sequence[int], liberty: int, owner: int) -> bool:
    """Whether the chains around these stones have no liberty but in the same space."""
    space = sum(board.grid.bits[point] for point in (*stones, liberty))
    return not any(
        board.colours[other] == owner and board.liberties[board.heads[other]] & ~space
        for point in stones
        for other in board.geometry.beside[point]
    )


def spoils_seki(board: Board, point: int, colour: int) -> bool:
    """Whether the move spends outside liberties on taking stones that would leave only one eye."""
    for other in board.geometry.beside[point]:
        if board.colours[other] == EDGE - colour:
            head = board.heads[other]
            if board.liberties[head].bit_count() == 2 and 3 <= len(board.stones[head]) <= LARGEST_SINGLE_EYE:
                return _fills_only_eye(board, head, colour)
    return False


def _fills_only_eye(board: Board, head: int, owner: int) -> bool:
    colours, geometry, inside = board.colours, board.geometry, board.liberties[head]
    space = (*board.stones[head], *each_point(inside))
    outside = 0
    for point in space:
        for other in geometry.beside[point]:
            if colours[other] == owner:
                outside |= board.liberties[board.heads[other]] & ~inside
            elif other not in space:
                return False
    return (
        outside.bit_count() <= _MOST_OUTSIDE_LIBERTIES
        and is_killing_shape(board, board.stones[head])
        and all(eye_at(geometry.read_ring[point](colours))[0] != owner for point in each_point(outside))
    )
