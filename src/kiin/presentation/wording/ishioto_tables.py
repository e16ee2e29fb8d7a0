"""The Ishioto book's tables and derived figures, worked out by the code that applies them."""

from itertools import groupby

from kiin.presentation.language import Language, phrase
from kiin.presentation.wording.book import Table
from kiin.presentation.wording.terms import clock_name, handicap_name, komi_name, rank_name
from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulebooks.ishioto.handicap import Handicap, handicap_value, table_handicap


def _handicaps(edition: Edition, language: Language) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = []
    every_gap = range(edition.rated_gap_limit)
    for handicap, group in groupby(every_gap, lambda gap: table_handicap(edition, gap)):
        gaps, value = list(group), handicap_value(edition, handicap)
        rows.append((f"{gaps[0]}–{gaps[-1]}", handicap_name(*handicap, language), str(value)))
    return rows


def _ranks(edition: Edition, language: Language) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [(rank_name(rank, language), f"{least}–") for rank, least in edition.ranks]
    return [*rows, (rank_name(edition.lowest_rank, language), f"–{edition.ranks[-1][1] - 1}")]


def figures(edition: Edition, language: Language) -> dict[str, object]:
    return {
        **{name: clock_name(clock, language) for name, clock in edition.rated_clocks.items()},
        "even": komi_name(edition.even_komi, language),
        "most_komi": komi_name(max(edition.handicap_komi), language),
        "least_komi": komi_name(min(edition.handicap_komi), language),
        "first_value": handicap_value(edition, Handicap(1, 0)),
    }


HANDICAPS = Table((phrase("Gap in rating"), phrase("Handicap"), phrase("Value")), _handicaps)
RANKS = Table((phrase("Rank"), phrase("Rating")), _ranks)
