"""What in the club hangs on each book, so that amending or dropping one need not ask which it is."""

from collections.abc import Iterable

from kiin.catalogue.editions import LEAGUE_EDITIONS, RANK_EDITIONS, edition_of_term
from kiin.referee.state import PLAYING
from kiin.rulings import refusal
from kiin.services import clock
from kiin.services.league import terms
from kiin.storage.models import Board, StoredEdition


class Dependants:
    """Those of a book on which only single games hang. Each method is part of a unit."""

    def have_deadlines(self) -> bool:
        return False

    def require_idle(self) -> None:
        """Raises Refused if the book cannot be turned off now."""

    def require_none_under(self, edition_number: int) -> None:
        """Raises Refused if the edition cannot be withdrawn."""

    def take_up(self, standing: Iterable[StoredEdition]) -> None:
        """The book's editions have changed."""


class _Terms(Dependants):
    def have_deadlines(self) -> bool:
        return bool((term := terms.in_play()) and term.legs_started)

    def require_idle(self) -> None:
        if terms.in_play():
            raise refusal("league_still_running")

    def require_none_under(self, edition_number: int) -> None:
        if term := terms.listed().filter(edition_number=edition_number).exclude(issued_on=None).first():
            raise refusal("edition_has_a_term", term=term.number)

    def take_up(self, standing: Iterable[StoredEdition]) -> None:
        if term := terms.taking_entries():
            shelf = LEAGUE_EDITIONS.holding((each.first_day, each.edition) for each in standing)
            term.edition_number = edition_of_term(term.year, clock.today(), shelf).number
            term.save(update_fields=["edition_number"])


class _Events(Dependants):
    def have_deadlines(self) -> bool:
        return Board.objects.filter(game__phase=PLAYING).exists()

    def require_idle(self) -> None:
        if self.have_deadlines():
            raise refusal("event_still_running")


_BY_BOOK = {LEAGUE_EDITIONS.book: _Terms(), RANK_EDITIONS.book: _Events()}


def of(book: str) -> Dependants:
    return _BY_BOOK.get(book, Dependants())
