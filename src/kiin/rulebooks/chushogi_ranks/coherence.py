"""What an edition's figures must have in common for the book to work."""

from collections.abc import Iterator
from itertools import pairwise

from kiin.rulebooks.chushogi_ranks.edition import Edition
from kiin.rulebooks.chushogi_ranks.scale import LEVELS
from kiin.rulings import Ruling


def faults(edition: Edition) -> Iterator[tuple[str, Ruling]]:
    """Each with the field that it is shown at."""
    for rank, target in edition.targets.items():
        if any(LEVELS[low.lowest] >= LEVELS[high.lowest] for low, high in pairwise(target.worths)):
            yield "targets", Ruling("opponents_out_of_order", facts={"rank": rank})
    if edition.window_opponents > edition.window_games:
        yield "window_opponents", Ruling("more_opponents_than_games")
    if edition.titles_in_all < edition.titles_in_a_row:
        yield "titles_in_all", Ruling("below_the_one_before")
    if any(LEVELS[low] > LEVELS[high] for low, high in pairwise(edition.certifiers.values())):
        yield "certifiers", Ruling("certifiers_out_of_order")
