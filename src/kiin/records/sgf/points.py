"""SGF's spelling of points: a letter for the column, then one for the row, from the top left."""

from functools import cache
from string import ascii_lowercase
from typing import Final

from kiin.games.go.grid import Grid

PASS_POINT: Final = -1


@cache
def point_spellings(grid: Grid) -> dict[str, int]:
    return {
        ascii_lowercase[column] + ascii_lowercase[row]: grid.point(column, row)
        for row in range(grid.height)
        for column in range(grid.width)
    }


@cache
def move_spellings(grid: Grid) -> dict[str, int]:
    """`tt` is the older spelling of a pass, on boards of up to 19 lines."""
    passes = ["", "pass", "zz", "..", "``", *(["tt"] if max(grid.width, grid.height) <= 19 else [])]
    return point_spellings(grid) | dict.fromkeys(passes, PASS_POINT)


def parse_points(grid: Grid, value: str) -> int | None:
    """The set that one value of a list names: nothing, a point, or a rectangle such as `aa:cd`.

    None if it names something that is not on the board. Some programs put commas between points.
    """
    spellings = point_spellings(grid)
    if value in spellings:
        return grid.bits[spellings[value]]
    points = 0
    for part in dict.fromkeys("".join(value.split()).lower().split(",")):
        if move_spellings(grid).get(part) == PASS_POINT:
            continue
        first, colon, last = part.partition(":")
        corner, opposite = spellings.get(first), spellings.get(last if colon else first)
        if corner is None or opposite is None:
            return None
        points |= grid.rectangle(corner, opposite)
    return points
