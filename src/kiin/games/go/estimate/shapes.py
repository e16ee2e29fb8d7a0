"""Shapes that guide a playout. A ring is the eight points around a point, clockwise from the top left."""

import re
from functools import cache

from kiin.games.go.estimate.board import EDGE, EMPTY, NOWHERE, Board
from kiin.games.go.eyes import LARGEST_SINGLE_EYE

Ring = tuple[int, ...]

# Hanes, cuts and blocks, after the playouts of MoGo. The move is in the middle, and suits either side.
# X and O are stones, x and o anything but that stone, ? anything, and # is off the board.
_URGENT = (
    "XOX ... ???",
    "XO. ... ?.?",
    "XO? X.. x.?",
    ".O. X.. ...",
    "XO? O.o ?o?",
    "XO? O.X ???",
    "?X? O.O ooo",
    "OX? o.O ???",
    "X.? O.? ###",
    "OX? X.O ###",
    "?X? x.O ###",
    "?XO x.x ###",
    "?OX X.O ###",
)
_RING_IN_DIAGRAM = (0, 1, 2, 6, 10, 9, 8, 4)
_SYMBOLS = {".": "0", "X": "1", "O": "2", "#": "3", "x": "[^1]", "o": "[^2]", "?": "."}
_OTHER_COLOUR = str.maketrans("12", "21")

# Square, pyramid, bulky five, cross and rabbity six, by how many neighbours each stone has in the shape.
_BULKY = ([2, 2, 2, 2], [1, 1, 1, 3], [1, 2, 2, 2, 3], [1, 1, 1, 1, 4], [1, 1, 2, 2, 2, 4])


@cache
def _urgent_rings() -> re.Pattern[str]:
    rings = ("".join(_SYMBOLS[diagram[at]] for at in _RING_IN_DIAGRAM) for diagram in _URGENT)
    # A ring is searched twice over, so a match at any even offset is a rotation.
    return re.compile(f"(?:..){{0,3}}(?:{'|'.join(rings)})")


@cache
def is_urgent(ring: Ring) -> bool:
    text = "%d%d%d%d%d%d%d%d" % ring * 2  # noqa: UP031 (several times faster than joining)
    mirrored, matches = text[-2::-1], _urgent_rings().match
    return any(matches(each) or matches(each.translate(_OTHER_COLOUR)) for each in (text, mirrored))


@cache
def eye_at(ring: Ring) -> tuple[int, bool]:
    """The colour that alone surrounds the point, or EMPTY, and whether the eye is real."""
    sides, corners = set(ring[1::2]) - {EDGE}, ring[::2]
    if len(sides) != 1 or EMPTY in sides:
        return EMPTY, False
    (colour,) = sides
    return colour, corners.count(EDGE - colour) + (EDGE in corners) < 2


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
    return max(space, key=lambda point: (sum(other in space for other in beside[point]), len(beside[point])))


def is_killing_shape(board: Board, stones: list[int]) -> bool:
    """Whether the side that captures these stones is left with only one eye there."""
    if len(stones) > LARGEST_SINGLE_EYE:
        return False
    beside = board.geometry.beside
    links = sorted(sum(other in stones for other in beside[point]) for point in stones)
    if links == [1, 1, 2, 2]:
        # Of the fours in a line, only the bent four in the corner dies.
        return any(len(beside[point]) == 2 and set(beside[point]) < set(stones) for point in stones)
    return len(stones) <= 3 or links in _BULKY


def is_only_eye(board: Board, stones: list[int], liberty: int, owner: int) -> bool:
    """Whether the chains around these stones have no liberty but in the same space."""
    space = sum(board.grid.bits[point] for point in (*stones, liberty))
    return not any(
        board.colours[other] == owner and board.liberties[board.heads[other]] & ~space
        for point in stones
        for other in board.geometry.beside[point]
    )
