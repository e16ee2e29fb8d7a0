"""A rulebook's clauses and tables in one edition, where each ruling's citation leads. Anybody may read it."""

from datetime import date
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from kiin.catalogue.editions import SHELVES
from kiin.presentation.wording import BOOKS
from kiin.presentation.wording.book import translated
from kiin.presentation.wording.editions.settings import difference
from kiin.rulebooks.settings import differences
from kiin.services import clock
from kiin.services.editions import amending, offering
from kiin.web.tags import language


class Listed(NamedTuple):
    """`changed` are the fields in which it differs from the edition before."""

    edition: Any
    is_in_force: bool
    since: date | None = None
    reason: str = ""
    differences: tuple[tuple[str, str, str], ...] = ()
    changed: frozenset[str] = frozenset()

    @property
    def number(self) -> int:
        return int(self.edition.number)


def rules(request: HttpRequest, book: str, number: int | None = None) -> HttpResponse:
    if book not in BOOKS:
        raise Http404
    editions = _editions(book) if book in SHELVES else []
    shown = next(
        (each for each in editions if (each.is_in_force if number is None else each.number == number)), None
    )
    if number is not None and shown is None:
        raise Http404
    context = {
        "book": book,
        "books": [name for name in BOOKS if offering.uses(name)],
        "has_readings": bool(BOOKS[book].readings),
        "editions": editions,
        "shown": shown,
        "may_amend": offering.uses(book) and amending.KEEPERS.get(book) in getattr(request.user, "roles", ()),
    }
    text = translated(
        BOOKS[book], language(), shown and shown.edition, _reasons(editions, shown) if shown else {}
    )
    return render(request, "rules.html", context | text)


def _editions(book: str) -> list[Listed]:
    shelf = SHELVES[book]
    in_force = shelf.on(clock.today()).number
    listed = [Listed(shelf.first, in_force == shelf.first.number)]
    for stored in amending.standing(book):
        pairs = differences(listed[-1].edition, edition := stored.edition)
        told = tuple(difference(*pair, language()) for pair in pairs)
        changed = frozenset(after.field for _, after in pairs)
        listed.append(
            Listed(edition, stored.number == in_force, stored.first_day, stored.reason, told, changed)
        )
    return listed


def _reasons(editions: list[Listed], shown: Listed) -> dict[str, str]:
    """For each field that departs from the first edition, why it last changed."""
    departing = {after.field for _, after in differences(editions[0].edition, shown.edition)}
    wording = gettext("This club's choice in edition {number}: {reason}")
    return {
        field: wording.format(number=each.number, reason=each.reason)
        for each in editions
        if each.number <= shown.number
        for field in each.changed & departing
    }
