"""Each book's editions, by number and by date. Storage fills the shelves from the club's data.

With no club open, as for a sheet on the command line, a shelf holds only the book as it is printed.
"""

from collections.abc import Iterable
from datetime import date
from typing import Any, Generic, TypeVar

from kiin.rulebooks.chushogi_ranks import clauses as ranks_clauses
from kiin.rulebooks.chushogi_ranks import edition as ranks
from kiin.rulebooks.ishioto import clauses as ishioto_clauses
from kiin.rulebooks.ishioto import edition as ishioto
from kiin.rulebooks.postal_league import clauses as league_clauses
from kiin.rulebooks.postal_league import edition as league

E = TypeVar("E", ishioto.Edition, league.Edition, ranks.Edition)


class Shelf(Generic[E]):
    """`dated` has each edition with its first day, oldest first. Withdrawn ones are not among them."""

    def __init__(self, book: str, first: E) -> None:
        self.book = book
        self.first: E = first
        self.dated: tuple[tuple[date, E], ...] = ((date.min, first),)

    def fill(self, later: Iterable[tuple[date, E]]) -> None:
        # One assignment, so that another thread sees the old shelf or the new.
        self.dated = ((date.min, self.first), *later)

    def numbered(self, number: int) -> E:
        """Raises KeyError."""
        return {edition.number: edition for _, edition in self.dated}[number]

    def on(self, day: date) -> E:
        return next(edition for since, edition in reversed(self.dated) if since <= day)


GO_EDITIONS = Shelf(ishioto_clauses.BOOK, ishioto.FIRST_EDITION)
LEAGUE_EDITIONS = Shelf(league_clauses.BOOK, league.FIRST_EDITION)
RANK_EDITIONS = Shelf(ranks_clauses.BOOK, ranks.FIRST_EDITION)

SHELVES: dict[str, Shelf[Any]] = {
    GO_EDITIONS.book: GO_EDITIONS,
    LEAGUE_EDITIONS.book: LEAGUE_EDITIONS,
    RANK_EDITIONS.book: RANK_EDITIONS,
}


def edition_of_term(year: int) -> league.Edition:
    """The newest that is in force by the day on which it would have that year's term start."""
    dated = reversed(LEAGUE_EDITIONS.dated)
    return next(edition for since, edition in dated if since <= date(year, *edition.first_day))
