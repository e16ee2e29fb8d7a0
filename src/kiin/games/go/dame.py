"""What one side could still do on the neutral points, if it were to move first."""

from collections.abc import Iterator
from typing import NamedTuple

from kiin.games.go.grid import Grid, each_point

# Reading is quadratic in a chain's liberties, and chains in seki have few.
MOST_LIBERTIES_READ = 4


class Camp(NamedTuple):
    """One side's living stones, the points that they alone surround, and the dead stones on those."""

    stones: int
    enclosed: int
    captives: int

    @property
    def open_points(self) -> int:
        return self.enclosed ^ self.captives


def playable_dame(grid: Grid, camp: Camp, dame: int) -> int:
    """The dame on which this side could play without putting itself in atari."""
    playable = dame & grid.beside_two(dame)
    doubtful = dame & ~playable & grid.around(camp.stones)
    empty = dame | camp.open_points
    for chain in _chains_beside(grid, camp.stones, doubtful):
        liberties = grid.around(chain) & empty
        if liberties.bit_count() > 2:
            playable |= liberties & dame
    for point in each_point(doubtful & ~playable):
        if _is_safe(grid, camp.stones, grid.bits[point], empty):
            playable |= grid.bits[point]
    return playable


def connecting_dame(grid: Grid, camp: Camp, dame: int) -> int:
    """The playable dame that lie between two of this side's stones."""
    return playable_dame(grid, camp, dame) & grid.beside_two(camp.stones)


def capturable_stones(grid: Grid, camp: Camp, enemy: Camp, dame: int, playable: int) -> int:
    """Eyeless enemy chains, not marked as dead, that this side could safely put in atari."""
    eyeless = enemy.stones & ~grid.flood(enemy.enclosed, enemy.stones)
    empty = dame | camp.open_points
    capturable = 0
    for chain in grid.regions(eyeless):
        liberties = grid.around(chain) & dame
        if liberties.bit_count() > MOST_LIBERTIES_READ or (liberties & ~playable).bit_count() > 1:
            continue
        # The last liberty is taken with the capture, so it need not be safe.
        if any(
            _is_safe(grid, camp.stones, liberties ^ grid.bits[last], empty) for last in each_point(liberties)
        ):
            capturable |= chain
    return capturable


def _is_safe(grid: Grid, stones: int, moves: int, empty: int) -> bool:
    chains = _chains_beside(grid, stones | moves, moves)
    return all((grid.around(chain) & empty & ~moves).bit_count() > 1 for chain in chains)


def _chains_beside(grid: Grid, stones: int, points: int) -> Iterator[int]:
    return grid.regions(grid.flood((points | grid.around(points)) & stones, stones))
