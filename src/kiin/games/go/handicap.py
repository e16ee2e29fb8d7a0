"""Star points, and the fixed places of handicap stones."""

from kiin.games.go.grid import Grid

# (column, row) as 0 near, 1 middle and 2 far, from the top left, in the order that stones are added.
_OUTER_STARS = ((2, 0), (0, 2), (2, 2), (0, 0), (0, 1), (2, 1), (1, 0), (1, 2))
_CENTRE = (1, 1)


def handicap_points(grid: Grid, stones: int) -> int:
    """Where 2 to 9 stones go on a square board of odd size. An even game and 先 place none."""
    if stones < 2:
        return 0
    takes_centre = stones >= 5 and stones % 2 == 1
    stars = (*_OUTER_STARS[: stones - 1], _CENTRE) if takes_centre else _OUTER_STARS[:stones]
    inset = 3 if grid.width >= 13 else 2
    lines = (inset, grid.width // 2, grid.width - 1 - inset)
    return sum(grid.bits[grid.point(lines[column], lines[row])] for column, row in stars)


def star_points(grid: Grid) -> int:
    if grid.width != grid.height or grid.width % 2 == 0 or grid.width < 9:
        return 0
    return handicap_points(grid, 9 if grid.width >= 15 else 5)
