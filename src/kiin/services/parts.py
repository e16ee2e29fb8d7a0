"""Taking many things a few at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

# Every database takes this many values in one query, and so many members' rows do not fill the memory.
_IDS_IN_A_QUERY = 400


def in_parts(things: Iterable[T], size: int = _IDS_IN_A_QUERY) -> Iterator[list[T]]:
    rest = iter(things)
    while part := list(islice(rest, size)):
        yield part
