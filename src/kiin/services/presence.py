"""Who has a page or a socket open."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol


class Page(Protocol):
    heard_at: int


_connections: Counter[int] = Counter()
# Replaced whole, as the writer's thread reads them.
_boards: dict[tuple[int, int], tuple[Page, ...]] = {}


def arrive(member_id: int) -> bool:
    """Answers whether the member was offline."""
    _connections[member_id] += 1
    return _connections[member_id] == 1


def leave(member_id: int) -> bool:
    """Answers whether the member is now offline."""
    _connections[member_id] -= 1
    if _connections[member_id] > 0:
        return False
    del _connections[member_id]
    return True


def online() -> set[int]:
    return set(_connections)


@contextmanager
def at_board(game_id: int, member_id: int, page: Page) -> Iterator[None]:
    seat = game_id, member_id
    _boards[seat] = (*_boards.get(seat, ()), page)
    try:
        yield
    finally:
        if others := tuple(other for other in _boards.pop(seat) if other is not page):
            _boards[seat] = others


def last_heard(game_id: int, member_id: int) -> int | None:
    """None if this player has no page open on the game."""
    return max((page.heard_at for page in _boards.get((game_id, member_id), ())), default=None)
