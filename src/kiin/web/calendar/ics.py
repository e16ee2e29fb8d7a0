"""Occasions as an iCalendar file (RFC 5545), in the active language."""

from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID

from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext
from icalendar import Calendar, Event

from kiin.presentation import wording
from kiin.services.calendar.occasion import Occasion
from kiin.storage.models import Member
from kiin.storage.own_rules import profile
from kiin.web.tags import language

_A_DAY = timedelta(days=1)
_REFRESH_EVERY = timedelta(hours=1)


def as_ics(member: Member, occasions: Iterable[Occasion], site: str) -> bytes:
    calendar, name = Calendar(), profile().name or gettext("Kiin")
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Kiin//Deadlines//EN")
    # RFC 7986 names these two, but many programs read only the older name.
    calendar.add("name", name)
    calendar.add("x-wr-calname", name)
    calendar.refresh_interval = _REFRESH_EVERY
    for occasion in occasions:
        calendar.add_component(_event(member, occasion, site))
    return bytes(calendar.to_ical())


def _event(member: Member, occasion: Occasion, site: str) -> Event:
    """It lasts whole days, as every deadline is the end of a day in the club's time zone."""
    title, _, note = wording.sentence(occasion.ruling, language()).partition("\n")
    page, *arguments = occasion.page
    link = site + reverse(str(page), args=arguments)
    event = Event()
    event.add("uid", _uid(member, occasion))
    event.add("dtstamp", timezone.now())
    event.add("dtstart", occasion.first_day)
    event.add("dtend", (occasion.last_day or occasion.first_day) + _A_DAY)
    event.add("summary", title)
    # Some programs show no URL.
    lines = (note, wording.citation(occasion.ruling, language()), link)
    event.add("description", "\n".join(filter(None, lines)))
    event.add("url", link)
    event.add("transp", "TRANSPARENT")
    return event


def _uid(member: Member, occasion: Occasion) -> str:
    """By the club's key, so it outlasts a change of address, and no other club has it."""
    digest = salted_hmac("calendar", f"{member.id} {occasion.key}", algorithm="sha256").digest()
    return str(UUID(bytes=digest[:16], version=4))
