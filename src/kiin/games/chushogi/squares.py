"""The 144 squares, numbered from 12a along each rank, and the lines between them."""

from typing import Final

SIZE: Final = 12
FILES: Final = tuple(str(file) for file in range(SIZE, 0, -1))  # left to right, as Black sees them
RANKS: Final = tuple("abcdefghijkl")  # top to bottom
NAMES: Final = tuple(file + rank for rank in RANKS for file in FILES)
NUMBERS: Final = {name: square for square, name in enumerate(NAMES)}
NAME_PATTERN: Final = "(?:1[0-2]|[1-9])[a-l]"

# Ranks down and files to the right, as Black sees them.
Offset = tuple[int, int]

AROUND: Final = tuple((down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right)
WITHIN_TWO: Final = tuple((down, right) for down in range(-2, 3) for right in range(-2, 3) if down or right)


def offset(origin: int, target: int) -> Offset:
    return target // SIZE - origin // SIZE, target % SIZE - origin % SIZE


def is_adjacent(square: int, other: int) -> bool:
    return offset(square, other) in AROUND


def shifted(square: int, offsets: tuple[Offset, ...]) -> tuple[int, ...]:
    """The squares at these offsets, without those off the board."""
    row, column = divmod(square, SIZE)
    return tuple(
        square + down * SIZE + right
        for down, right in offsets
        if 0 <= row + down < SIZE and 0 <= column + right < SIZE
    )


def along(direction: Offset) -> tuple[Offset, ...]:
    return tuple((direction[0] * steps, direction[1] * steps) for steps in range(1, SIZE))


def between(origin: int, target: int) -> slice:
    """The squares that a slide passes over. It means nothing for two squares on no one line."""
    step = (target - origin) // max(1, *map(abs, offset(origin, target))) or 1
    return slice(origin + step, target, step)
