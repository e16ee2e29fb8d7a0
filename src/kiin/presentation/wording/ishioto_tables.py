"""The Ishioto book's two tables, worked out by the code that applies them."""

from itertools import groupby

from kiin.presentation.language import Language, phrase
from kiin.presentation.wording.book import Table
from kiin.presentation.wording.terms import handicap_name, rank_name
from kiin.rulebooks.ishioto.edition import FIRST_EDITION
from kiin.rulebooks.ishioto.handicap import handicap_value, table_handicap


def _handicaps(language: Language) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = []
    every_gap = range(FIRST_EDITION.rated_gap_limit)
    for handicap, group in groupby(every_gap, lambda gap: table_handicap(FIRST_EDITION, gap)):
        gaps, value = list(group), handicap_value(FIRST_EDITION, handicap)
        rows.append((f"{gaps[0]}–{gaps[-1]}", handicap_name(*handicap, language), str(value)))
    return rows


def _ranks(language: Language) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [
        (rank_name(rank, language), f"{least}–") for rank, least in FIRST_EDITION.ranks
    ]
    return [*rows, (rank_name(FIRST_EDITION.lowest_rank, language), f"–{FIRST_EDITION.ranks[-1][1] - 1}")]


HANDICAPS = Table((phrase("Gap in rating"), phrase("Handicap"), phrase("Value")), _handicaps)
RANKS = Table((phrase("Rank"), phrase("Rating")), _ranks)
