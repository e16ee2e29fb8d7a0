"""Each book's editions, by number and by date. Storage fills the shelves from the club's data.

With no club open, as for a sheet on the command line, a shelf holds only the book as it is printed.
"""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Any, Generic, TypeVar

from kiin.rulebooks.chushogi_ranks import clauses as ranks_clauses
from kiin.rulebooks.chushogi_ranks import coherence as ranks_coherence
from kiin.rulebooks.chushogi_ranks import edition as ranks
from kiin.rulebooks.ishioto import clauses as ishioto_clauses
from kiin.rulebooks.ishioto import coherence as ishioto_coherence
from kiin.rulebooks.ishioto import edition as ishioto
from kiin.rulebooks.postal_league import clauses as league_clauses
from kiin.rulebooks.postal_league import coherence as league_coherence
from kiin.rulebooks.postal_league import edition as league
from kiin.rulebooks.settings import settings_of
from kiin.rulings import Ruling

E = TypeVar("E", ishioto.Edition, league.Edition, ranks.Edition)


class Shelf(Generic[E]):
    """`dated` has each edition with its first day, oldest first. Withdrawn ones are not among them."""

    def __init__(self, book: str, first: E, clashes: Callable[[E], Iterable[tuple[str, Ruling]]]) -> None:
        self.book = book
        self._clashes: Callable[[E], Iterable[tuple[str, Ruling]]] = clashes
        self.first: E = first
        self.dated: tuple[tuple[date, E], ...] = ((date.min, first),)

    def fill(self, later: Iterable[tuple[date, Any]]) -> None:
        # One assignment, so that another thread sees the old shelf or the new.
        self.dated = ((date.min, self.first), *later)

    def holding(self, later: Iterable[tuple[date, E]]) -> "Shelf[E]":
        """Another shelf, for editions that are not stored yet."""
        shelf = Shelf(self.book, self.first, self._clashes)
        shelf.fill(later)
        return shelf

    def faults(self, edition: E) -> list[tuple[str, Ruling]]:
        """Why the book could not work with these figures. Each comes with its field."""
        wrong = (each for each in settings_of(edition) if not each.kind.allows(each.value))
        return [(each.field, Ruling("setting_out_of_range")) for each in wrong] or [*self._clashes(edition)]

    def numbered(self, number: int) -> E:
        """Raises KeyError."""
        return {edition.number: edition for _, edition in self.dated}[number]

    def on(self, day: date) -> E:
        return next(edition for since, edition in reversed(self.dated) if since <= day)


GO_EDITIONS = Shelf(ishioto_clauses.BOOK, ishioto.FIRST_EDITION, ishioto_coherence.faults)
LEAGUE_EDITIONS = Shelf(league_clauses.BOOK, league.FIRST_EDITION, league_coherence.faults)
RANK_EDITIONS = Shelf(ranks_clauses.BOOK, ranks.FIRST_EDITION, ranks_coherence.faults)

SHELVES: dict[str, Shelf[Any]] = {
    GO_EDITIONS.book: GO_EDITIONS,
    LEAGUE_EDITIONS.book: LEAGUE_EDITIONS,
    RANK_EDITIONS.book: RANK_EDITIONS,
}


def edition_of_term(
    year: int, today: date = date.min, shelf: Shelf[league.Edition] = LEAGUE_EDITIONS
) -> league.Edition:
    """The newest that is in force by the first day of that year's term, or by `today` if that is later."""
    dated = reversed(shelf.dated)
    return next(edition for since, edition in dated if since <= max(today, date(year, *edition.first_day)))
