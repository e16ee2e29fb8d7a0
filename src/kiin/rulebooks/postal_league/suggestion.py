"""A class to suggest for a newcomer, from the ranks of those already placed (Articles 9.2 and 9.3(3))."""

from collections.abc import Sequence
from statistics import median

from kiin.games.ranks import DAN_NUMERALS


def suggested_class(rank: str, classes: Sequence[Sequence[str]]) -> int | None:
    """The class whose middle rank is nearest, and the lower of two. A rank that is not known is blank.

    The Meijin class is entered only by a transfer (10.2), so it is suggested only if it is the one class.
    """
    if not rank:
        return None
    gaps = [
        (abs(median(known) - _strength(rank)), -number)
        for number, ranks in enumerate(classes, 1)
        if (known := [_strength(each) for each in ranks if each]) and (number > 1 or len(classes) == 1)
    ]
    return -min(gaps)[1] if gaps else None


def _strength(rank: str) -> int:
    return DAN_NUMERALS.index(rank[0]) + 1 if rank.endswith("段") else 1 - int(rank.removesuffix("級"))
