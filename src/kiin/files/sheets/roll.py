"""Finding a member by the name on another sheet."""

from collections.abc import Iterable
from difflib import get_close_matches

from kiin.files.names import name_key
from kiin.rulings import refusal

_MOST_SUGGESTIONS = 3
# One wrong kanji in a name of two is half of it.
_LEAST_LIKENESS = 0.5
# With the wrong members sheet every name is unknown, and comparing them all would take minutes.
_MOST_COMPARISONS = 200_000
_NOT_A_MEMBER = ("sheet_name_unknown", "sheet_name_unknown_near")


class Roll:
    """Members, numbered from 0 in their sheet's order. A row whose name is at fault is None."""

    def __init__(self, names: Iterable[str | None], faults: tuple[str, str] = _NOT_A_MEMBER) -> None:
        """`faults` are the codes for an unknown name, without and with names that are near it."""
        self._unknown, self._unknown_but_near = faults
        self.names = [name or "" for name in names]
        self._numbers = {name_key(name): number for number, name in enumerate(self.names) if name}
        self._comparisons = 0

    def also_call(self, key: str, number: int) -> None:
        """Unless the name is another member's."""
        self._numbers.setdefault(key, number)

    def find(self, text: str) -> int:
        """Raises Refused with the nearest names. It never takes one of them to be meant."""
        key = name_key(text)
        if key in self._numbers:
            return self._numbers[key]
        if nearest := self._nearest(key):
            raise refusal(self._unknown_but_near, nearest=", ".join(nearest))
        raise refusal(self._unknown)

    def _nearest(self, key: str) -> list[str]:
        if self._comparisons > _MOST_COMPARISONS:
            return []
        self._comparisons += len(self._numbers)
        keys = get_close_matches(key, self._numbers, _MOST_SUGGESTIONS, _LEAST_LIKENESS)
        return [self.names[self._numbers[near]] for near in keys]
