"""A page of a list that is too long to count."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from django.http import HttpRequest

T = TypeVar("T")

_MOST_DIGITS = 6


class OpenPage(Generic[T]):
    """It answers `parts/pages.html` as Django's page does, and learns of the next by reading one row more."""

    def __init__(self, request: HttpRequest, read: Callable[[slice], Sequence[T]], size: int) -> None:
        asked = request.GET.get("page", "")
        self.number = max(1, int(asked)) if asked.isdecimal() and len(asked) <= _MOST_DIGITS else 1
        rows = read(slice((self.number - 1) * size, self.number * size + 1))
        self._rows = rows[:size]
        self.previous_page_number, self.next_page_number = self.number - 1, self.number + 1
        self.has_previous, self.has_next = self.number > 1, len(rows) > size
        self.has_other_pages = self.has_previous or self.has_next

    def __iter__(self) -> Iterator[T]:
        return iter(self._rows)
