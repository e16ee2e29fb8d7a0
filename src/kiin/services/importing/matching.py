"""Which of a sheet's rows are here already. Equal rows are counted, so two real games stay two."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import TypeVar

K = TypeVar("K", bound=Hashable)


def match(rows: Sequence[K], stored: Iterable[Collection[K]]) -> tuple[list[int], list[K]]:
    """The indexes of the new rows, and the plain stored results that no row stands for.

    Each stored result comes as all its versions, and stands for one row at most, in any of them.
    So an old sheet does not bring back what was corrected, and a corrected sheet does not add it twice.
    """
    plain: Counter[K] = Counter()
    corrected: defaultdict[K, list[int]] = defaultdict(list)
    for number, versions in enumerate(stored):
        if len(versions) == 1:
            plain.update(versions)
        else:
            for version in versions:
                corrected[version].append(number)
    taken: dict[int, K] = {}

    def seat(row: K, tried: set[int]) -> bool:
        """A row that has taken a corrected result gives way if it can take another."""
        for number in corrected[row]:
            if number not in tried:
                tried.add(number)
                if number not in taken or seat(taken[number], tried):
                    taken[number] = row
                    return True
        return False

    new = []
    for index, row in enumerate(rows):
        if plain.get(row):
            plain[row] -= 1
        elif row not in corrected or not seat(row, set()):
            new.append(index)
    return new, list(+plain)
