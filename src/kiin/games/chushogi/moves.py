"""A move's spelling in USI: `7g7e`, `7e7d+`, and `7g7f7e` for two steps."""

import re
from functools import lru_cache
from typing import Final, NamedTuple

from kiin.games.chushogi.squares import NAME_PATTERN, NAMES, NUMBERS, Offset, between, offset
from kiin.games.protocol import UnreadableMove

USI: Final = re.compile(rf"({NAME_PATTERN})({NAME_PATTERN})?({NAME_PATTERN})(\+?)")


class Route(NamedTuple):
    """`via` is where the first of two steps lands. Igui and the pass have the origin as their target."""

    origin: int
    via: int | None
    target: int
    promotes: bool
    offset: Offset
    between: slice


@lru_cache(maxsize=1 << 16)
def route_of(move: str) -> Route:
    """Raises UnreadableMove."""
    found = USI.fullmatch(move)
    if found is None:
        raise UnreadableMove("not_a_move", move)
    origin, target = NUMBERS[found[1]], NUMBERS[found[3]]
    via = NUMBERS.get(found[2])
    return Route(origin, via, target, bool(found[4]), offset(origin, target), between(origin, target))


@lru_cache(maxsize=1 << 16)
def spell(origin: int, via: int | None, target: int) -> str:
    return NAMES[origin] + ("" if via is None else NAMES[via]) + NAMES[target]
