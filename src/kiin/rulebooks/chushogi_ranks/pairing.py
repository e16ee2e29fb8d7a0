"""Who meets whom in an event. The book leaves this to each event, so these are the usual ways."""

from collections.abc import Sequence
from typing import Final, TypeVar

T = TypeVar("T")

ROUND_ROBIN: Final = "round_robin"
KNOCK_OUT: Final = "knock_out"


def rounds_in(system: str, entrants: int) -> int:
    return entrants - 1 + entrants % 2 if system == ROUND_ROBIN else (entrants - 1).bit_length()


def round_robin(seeds: Sequence[T], number: int) -> list[tuple[T | None, T | None]]:
    """Black and White on each board of a round, by the circle method. None is a bye."""
    circle: list[T | None] = [*seeds, None] if len(seeds) % 2 else [*seeds]
    fixed, turn = circle.pop(), number - 1
    boards = [(circle[turn], fixed) if number % 2 else (fixed, circle[turn])]
    for distance in range(1, len(circle) // 2 + 1):
        pair = circle[(turn + distance) % len(circle)], circle[turn - distance]
        boards.append(pair if distance % 2 else (pair[1], pair[0]))
    return boards


def bracket(seeds: Sequence[T]) -> list[T | None]:
    """A knock-out's first line-up. The best seeds get the byes, and meet as late as can be."""
    order = [0]
    while len(order) < len(seeds):
        order = [place for seed in order for place in (seed, 2 * len(order) - 1 - seed)]
    return [seeds[place] if place < len(seeds) else None for place in order]


def neighbours(line_up: Sequence[T | None]) -> list[tuple[T | None, T | None]]:
    return list(zip(line_up[::2], line_up[1::2], strict=True))
