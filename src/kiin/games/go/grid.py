"""A board's geometry. A set of points is an int with one bit for each point."""

from collections.abc import Iterator
from functools import cache
from itertools import compress

COLUMN_LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
MAX_SIZE = len(COLUMN_LETTERS)
_DIGITS_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


class Grid:
    """Tables for one size of board. A point is `row * stride + column`, with row 0 at the top.

    Each row has a spare bit, so a shift by one never wraps onto the next row.
    """

    __slots__ = (
        "_labels",
        "bits",
        "everywhere",
        "height",
        "names",
        "neighbours",
        "points",
        "stride",
        "width",
    )

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1
        self.names = {
            self.point(column, row): f"{COLUMN_LETTERS[column]}{height - row}"
            for row in range(height)
            for column in range(width)
        }
        self.points = {name: point for point, name in self.names.items()}
        self.bits = [1 << point for point in range(self.stride * height)]
        self._labels = [self.names.get(point, "") for point in range(len(self.bits))]
        self.everywhere = sum(self.bits[point] for point in self.names)
        self.neighbours = [self.around(bit) for bit in self.bits]

    def point(self, column: int, row: int) -> int:
        return row * self.stride + column

    def rectangle(self, corner: int, opposite: int) -> int:
        (row, column), (other_row, other_column) = divmod(corner, self.stride), divmod(opposite, self.stride)
        line = (2 << max(column, other_column)) - (1 << min(column, other_column))
        return sum(line << each * self.stride for each in range(min(row, other_row), max(row, other_row) + 1))

    def around(self, points: int) -> int:
        """The points next to any of these, which may include some of them."""
        stride = self.stride
        return (points << 1 | points >> 1 | points << stride | points >> stride) & self.everywhere

    def beside_two(self, points: int) -> int:
        """Where at least two neighbours are among these points. It may reach off the board."""
        left, right, above, below = points << 1, points >> 1, points << self.stride, points >> self.stride
        return left & right | above & below | (left | right) & (above | below)

    def flood(self, seeds: int, within: int) -> int:
        """The seeds, and all of `within` that is joined to them."""
        stride = self.stride
        while True:
            grown = seeds | (seeds << 1 | seeds >> 1 | seeds << stride | seeds >> stride) & within
            if grown == seeds:
                return seeds
            seeds = grown

    def regions(self, points: int) -> Iterator[int]:
        """The connected parts of a set, in board order."""
        while points:
            region = self.flood(points & -points, points)
            points ^= region
            yield region

    def names_of(self, points: int) -> tuple[str, ...]:
        # Every view of a game names the whole board, so the loop is left to C.
        flags = f"{points:b}"[::-1].encode().translate(_DIGITS_AS_FLAGS)
        return tuple(compress(self._labels, flags))


@cache
def grid_of(width: int, height: int) -> Grid:
    if not (1 <= width <= MAX_SIZE and 1 <= height <= MAX_SIZE):
        raise ValueError(f"a board has 1 to {MAX_SIZE} lines each way, not {width} by {height}")
    return Grid(width, height)


def each_point(points: int) -> Iterator[int]:
    while points:
        lowest = points & -points
        yield lowest.bit_length() - 1
        points ^= lowest
