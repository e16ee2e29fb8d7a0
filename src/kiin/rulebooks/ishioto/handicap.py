"""Stones and komi: what may be chosen, what it is worth, and what the table (ハンデ表) proposes."""

from typing import NamedTuple

from kiin.rulebooks.ishioto import clauses
from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulings import Refused, Ruling


class Handicap(NamedTuple):
    """`stones` is 0 for an even game and 1 for 先. Reverse komi is negative."""

    stones: int
    komi: float


def has_other_komi(edition: Edition, handicap: tuple[float | str, float | str]) -> bool:
    """Whether it is an even game with a komi that is not the book's."""
    stones, komi = handicap
    return stones == 0 and komi != edition.even_komi


def check_handicap(edition: Edition, handicap: tuple[float | str, float | str], *, rated: bool) -> None:
    """Raises Refused for stones or komi that the book does not offer."""
    clause = clauses.RATED_HANDICAP if rated else clauses.FREE_HANDICAP
    stones, komi = handicap
    if stones not in range(edition.most_stones + 1):
        raise Refused(Ruling("stones_not_offered", clause, {"stones": stones, "most": edition.most_stones}))
    if has_other_komi(edition, handicap):
        raise Refused(Ruling("even_komi_fixed", clause, {"komi": komi, "even_komi": edition.even_komi}))
    if stones != 0 and komi not in edition.handicap_komi:
        most, least = max(edition.handicap_komi), min(edition.handicap_komi)
        raise Refused(Ruling("komi_not_offered", clause, {"komi": komi, "most": most, "reverse": -least}))


def check_past_handicap(edition: Edition, handicap: Handicap) -> None:
    """For a rated game that is over. An even game is worth 0 whatever its komi, so any is taken."""
    if handicap.stones:
        check_handicap(edition, handicap, rated=True)


def check_gap(edition: Edition, rating: int, other_rating: int) -> None:
    """Raises Refused when two players are too far apart for a rated game."""
    gap = abs(rating - other_rating)
    if gap >= edition.rated_gap_limit:
        facts = {"gap": gap, "limit": edition.rated_gap_limit}
        raise Refused(Ruling("gap_too_wide", clauses.RATED_LIMIT, {**facts}, ("G8",)))


def table_handicap(edition: Edition, gap: int) -> Handicap:
    """The row for a gap in rating. A gap past the end, as a free game may have, gets the last row."""
    if gap < edition.first_handicap_gap:
        return Handicap(0, edition.even_komi)
    rows = (min(gap, edition.rated_gap_limit - 1) - edition.first_handicap_gap) // edition.points_per_komi
    rows_per_stone = edition.points_per_stone // edition.points_per_komi
    most_komi = max(edition.handicap_komi)
    # The first row is 先 with no komi, which is part of the way through its stone.
    more_stones, less_komi = divmod(rows + most_komi, rows_per_stone)
    return Handicap(1 + more_stones, most_komi - less_komi)


def handicap_value(edition: Edition, handicap: Handicap) -> int:
    """What a handicap adds to Black's rating in the formula (readings G1 and G2)."""
    stones, komi = handicap
    if stones == 0:
        return 0
    without_komi = (
        edition.first_handicap_gap + edition.value_above_row + edition.points_per_stone * (stones - 1)
    )
    return without_komi - edition.points_per_komi * int(komi)
