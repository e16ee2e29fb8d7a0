"""Adopting an edition, and withdrawing one that is not yet in force."""

from datetime import date
from typing import Any

from django.db.models import F, Max, QuerySet
from msgspec import json
from msgspec.structs import replace

from kiin.catalogue.editions import GO_EDITIONS, LEAGUE_EDITIONS, RANK_EDITIONS, SHELVES
from kiin.rulebooks.settings import differences
from kiin.rulings import Fact, Refused, Ruling, refusal
from kiin.services import announcements, clock, officers
from kiin.services.actions import required_text
from kiin.services.editions import dependants, offering
from kiin.services.store import writer
from kiin.storage import own_rules
from kiin.storage.models import Club, Member, Role, StoredEdition

KEEPERS = {
    GO_EDITIONS.book: Role.GO_OFFICER,
    LEAGUE_EDITIONS.book: Role.SECRETARY,
    RANK_EDITIONS.book: Role.DIRECTOR,
}


def standing(book: str) -> QuerySet[StoredEdition]:
    """Those after the first that are not withdrawn, oldest first."""
    return StoredEdition.objects.filter(book=book, withdrawn_at=None).order_by("number")


def coming(book: str) -> StoredEdition | None:
    """At most one waits for its day, so that each builds on the one in force."""
    return standing(book).filter(first_day__gt=clock.today()).first()


def check(book: str, edition: Any, first_day: date) -> None:
    """Raises Refused if it could not be adopted."""
    offering.require(book)
    if waiting := coming(book):
        raise refusal("edition_waiting", edition=waiting.number)
    if first_day < clock.today():
        raise refusal("edition_backdated")
    if faults := SHELVES[book].faults(edition):
        raise Refused(faults[0][1])
    if not differences(SHELVES[book].on(clock.today()), edition):
        raise refusal("nothing_amended")


def adopt(officer: Member, book: str, edition: Any, first_day: date, reason: str, revision: int) -> Ruling:
    """`revision` is the club's, as it was when the officer began to amend."""

    def unit() -> Ruling:
        officers.require(officer, KEEPERS[book])
        if not Club.objects.filter(revision=revision).exists():
            raise refusal("editions_moved_on")
        check(book, edition, first_day)
        number = (StoredEdition.objects.filter(book=book).aggregate(last=Max("number"))["last"] or 1) + 1
        stored = StoredEdition.objects.create(
            book=book,
            number=number,
            first_day=first_day,
            data=json.encode(replace(edition, number=number)).decode(),
            reason=required_text(reason),
            adopted_at=clock.as_datetime(clock.wall()),
        )
        return _publish(officer, stored, "book_amended")

    ruling = writer.run(unit)
    own_rules.refresh()
    return ruling


def withdraw(officer: Member, book: str, number: int) -> Ruling:
    def unit() -> Ruling:
        officers.require(officer, KEEPERS[book])
        stored = coming(book)
        if stored is None or stored.number != number:
            raise refusal("edition_not_waiting")
        dependants.of(book).require_none_under(number)
        stored.withdrawn_at = clock.as_datetime(clock.wall())
        stored.save()
        return _publish(officer, stored, "amendment_withdrawn")

    ruling = writer.run(unit)
    own_rules.refresh()
    return ruling


def _publish(officer: Member, stored: StoredEdition, code: str) -> Ruling:
    Club.objects.update(revision=F("revision") + 1)
    dependants.of(stored.book).take_up(standing(stored.book))
    facts: dict[str, Fact] = {
        "book": stored.book,
        "edition": stored.number,
        "first_day": stored.first_day.isoformat(),
        "reason": stored.reason,
    }
    officers.record_act(officer, KEEPERS[stored.book], code, **facts)
    ruling = Ruling(code, facts=facts)
    announcements.announce(ruling, topic=None)
    return ruling
