"""What an edition's figures must have in common for the book to work."""

from collections.abc import Iterator
from itertools import pairwise

from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulebooks.ishioto.handicap import table_handicap
from kiin.rulings import Ruling

_BOARDS = {9, 13, 19}


def faults(edition: Edition) -> Iterator[tuple[str, Ruling]]:
    """Each with the field that it is shown at."""
    for field, sizes in (("rated_sizes", edition.rated_sizes), ("free_sizes", edition.free_sizes)):
        if not _BOARDS.issuperset(sizes):
            yield field, Ruling("no_such_board")
    if edition.absence_in_all < edition.absence_at_once:
        yield "absence_in_all", Ruling("below_the_one_before")
    if edition.most_gain is not None and edition.most_gain < (edition.least_gain or 0):
        yield "most_gain", Ruling("below_the_one_before")
    for (_, above), (rank, lowest) in pairwise(edition.ranks):
        if lowest >= above:
            yield "ranks", Ruling("band_out_of_order", facts={"rank": rank})
    if edition.lowest_rank_start >= edition.ranks[-1][1]:
        yield "lowest_rank_start", Ruling("band_out_of_order", facts={"rank": edition.lowest_rank})
    yield from _of_the_handicap_table(edition)


def _of_the_handicap_table(edition: Edition) -> Iterator[tuple[str, Ruling]]:
    if edition.rated_gap_limit <= edition.first_handicap_gap:
        yield "rated_gap_limit", Ruling("limit_below_table", facts={"gap": edition.first_handicap_gap})
    elif edition.points_per_stone % edition.points_per_komi:
        yield "points_per_stone", Ruling("stone_not_whole_komi", facts={"points": edition.points_per_komi})
    else:
        gaps = range(edition.first_handicap_gap, edition.rated_gap_limit, edition.points_per_komi)
        rows = [table_handicap(edition, gap) for gap in gaps]
        if rows[0].stones != 1:
            yield "handicap_komi", Ruling("komi_worth_a_stone")
        elif missing := {row.komi for row in rows} - set(edition.handicap_komi):
            yield "handicap_komi", Ruling("table_needs_komi", facts={"komi": max(missing)})
        if rows[-1].stones > edition.most_stones:
            yield "most_stones", Ruling("table_needs_stones", facts={"count": rows[-1].stones})
