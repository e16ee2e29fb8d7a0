"""Shapes that guide a playout. A ring is the eight points around a point, clockwise from the top left."""

import re
from functools import cache

from kiin.games.go.estimate.board import BLACK_STONE, EDGE, EMPTY, WHITE_STONE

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


@cache
def _urgent_rings() -> re.Pattern[str]:
    rings = ("".join(_SYMBOLS[diagram[at]] for at in _RING_IN_DIAGRAM) for diagram in _URGENT)
    # A ring is searched twice over, so a match at any even offset is a rotation.
    return re.compile(f"(?:..){{0,3}}(?:{'|'.join(rings)})")


@cache
def is_urgent(ring: Ring) -> bool:
    if BLACK_STONE not in ring or WHITE_STONE not in ring:
        return False
    text = bytes(ring).hex()[1::2] * 2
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
