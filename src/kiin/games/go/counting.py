"""Which points are whose territory, once the dead stones are known."""

from typing import NamedTuple

from kiin.games.go.dame import Camp, connecting_dame
from kiin.games.go.eyes import forced_connections
from kiin.games.go.grid import Grid
from kiin.games.go.seki import find_seki


class Territory(NamedTuple):
    black: int
    white: int
    seki: int


def find_territory(grid: Grid, black: int, white: int, dead: int) -> Territory:
    """Japanese territory, and the points that would be territory if their group were not in seki.

    Points under dead stones count as empty. A false eye of a living group is in none of the three sets.
    """
    living_black, living_white = black & ~dead, white & ~dead
    empty = grid.everywhere ^ living_black ^ living_white
    reached_by_black = grid.flood(grid.around(living_black) & empty, empty)
    reached_by_white = grid.flood(grid.around(living_white) & empty, empty)
    dame = reached_by_black & reached_by_white
    inside_black, inside_white = reached_by_black ^ dame, reached_by_white ^ dame
    black_camp = Camp(living_black, inside_black, inside_black & white)
    white_camp = Camp(living_white, inside_white, inside_white & black)
    seki = find_seki(grid, black_camp, white_camp, dame)
    return Territory(_scoring(grid, black_camp, dame) & ~seki, _scoring(grid, white_camp, dame) & ~seki, seki)


def _scoring(grid: Grid, camp: Camp, dame: int) -> int:
    """The enclosed points, less the false eyes that filling the dame would force their owner to fill."""
    lone_points = camp.enclosed & ~grid.around(camp.enclosed)
    if not lone_points:
        return camp.enclosed
    # Whoever asks to resume moves second, so the owner would reach a connecting dame first.
    stones = camp.stones | connecting_dame(grid, camp, dame)
    return camp.enclosed ^ forced_connections(grid, stones, camp.enclosed, among=lone_points)
