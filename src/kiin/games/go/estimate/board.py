"""A board that changes in place and knows each chain's liberties, for playing many quick games."""

from copy import copy
from functools import cache
from operator import itemgetter
from typing import Final

from kiin.games.go.grid import Grid, each_point

# The two colours add up to EDGE, so `EDGE - colour` is the other.
EMPTY: Final = 0
BLACK_STONE: Final = 1
WHITE_STONE: Final = 2
EDGE: Final = 3
NOWHERE: Final = -1


class Geometry:
    """Each point's neighbours. A point above the board has a negative index, which lands in the padding."""

    def __init__(self, grid: Grid) -> None:
        stride, on_board = grid.stride, grid.names
        points = range(len(grid.bits))
        ring = (-stride - 1, -stride, -stride + 1, 1, stride + 1, stride, stride - 1, -1)
        rings = [[point + step for step in ring] for point in points]
        self.length = len(grid.bits) + stride + 2
        self.read_ring = [itemgetter(*each) for each in rings]
        self.near = [[point for point in each if point in on_board] for each in rings]
        self.beside = [[point for point in each[1::2] if point in on_board] for each in rings]


geometry_of = cache(Geometry)


class Board:
    """A chain is named by one of its stones, its `head`, under which its stones and liberties are kept."""

    def __init__(self, grid: Grid, black: int, white: int) -> None:
        self.grid = grid
        self.geometry = geometry_of(grid)
        length = self.geometry.length
        self.colours = [EMPTY if point in grid.names else EDGE for point in range(length)]
        self.heads = [NOWHERE] * length
        self.stones: list[tuple[int, ...]] = [()] * length
        self.liberties = [0] * length
        self.ko = NOWHERE
        empty = grid.everywhere ^ black ^ white
        for colour, stones in ((BLACK_STONE, black), (WHITE_STONE, white)):
            for chain in grid.regions(stones):
                points = tuple(each_point(chain))
                head = points[0]
                self.stones[head], self.liberties[head] = points, grid.around(chain) & empty
                for point in points:
                    self.colours[point], self.heads[point] = colour, head

    def copy(self) -> "Board":
        twin = copy(self)
        twin.colours, twin.heads = self.colours[:], self.heads[:]
        twin.stones, twin.liberties = self.stones[:], self.liberties[:]
        return twin

    def liberties_after(self, point: int, colour: int) -> int:
        """How many liberties a stone on this empty point would have, counting a captured neighbour as one.

        It is 0 for an illegal move.
        """
        if point == self.ko:
            return 0
        colours, bits = self.colours, self.grid.bits
        found = stone = bits[point]
        for other in self.geometry.beside[point]:
            there = colours[other]
            if there == colour:
                found |= self.liberties[self.heads[other]]
            elif there == EMPTY or self.liberties[self.heads[other]] == stone:
                found |= bits[other]
        return found.bit_count() - 1

    def play(self, point: int, colour: int) -> tuple[int, ...]:
        """Makes a legal move, and answers the stones that it takes."""
        colours, heads, stones, liberties = self.colours, self.heads, self.stones, self.liberties
        bits, beside = self.grid.bits, self.geometry.beside
        stone = bits[point]
        head = heads[point] = point
        colours[point], stones[point] = colour, (point,)
        free = stone
        taken: tuple[int, ...] = ()
        for other in beside[point]:
            there = colours[other]
            if there == EMPTY:
                free |= bits[other]
                continue
            joined = heads[other]
            if there != colour:
                left = liberties[joined] = liberties[joined] & ~stone
                if not left and joined not in taken:
                    taken += stones[joined]
            elif joined != head:
                free |= liberties[joined]
                if len(stones[joined]) >= len(stones[head]):
                    head, joined = joined, head
                stones[head] += stones[joined]
                for each in stones[joined]:
                    heads[each] = head
        liberties[head] = free ^ stone
        for each in taken:
            colours[each] = EMPTY
            for other in beside[each]:
                if colours[other] == colour:
                    liberties[heads[other]] |= bits[each]
        is_ko = len(taken) == 1 and free == stone and len(stones[head]) == 1
        self.ko = taken[0] if is_ko else NOWHERE
        return taken
