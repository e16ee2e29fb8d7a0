"""Which points are whose territory, once the dead stones are known."""

from typing import NamedTuple

from kiin.games.go.grid import Grid


class Territory(NamedTuple):
    black: int
    white: int
    seki: int


def find_territory(grid: Grid, black: int, white: int, dead: int) -> Territory:
    """Points under dead stones count as empty."""
    black &= ~dead
    white &= ~dead
    empty = grid.everywhere ^ black ^ white
    reached_by_black = grid.flood(grid.around(black) & empty, empty)
    reached_by_white = grid.flood(grid.around(white) & empty, empty)
    return Territory(reached_by_black & ~reached_by_white, reached_by_white & ~reached_by_black, 0)
