"""Each member has at most one secret address for their calendar. Only its digest is stored."""

import secrets

from django.utils import timezone

from kiin.presentation.language import Language
from kiin.rulings import Ruling, refusal
from kiin.services import members
from kiin.services.calendar.occasion import Occasion
from kiin.services.credentials import digest_of
from kiin.services.limits import counts, table
from kiin.services.store import writer
from kiin.storage.models import CalendarAddress, Member


def of(member: Member) -> CalendarAddress | None:
    return CalendarAddress.objects.filter(member=member).first()


def issue(member: Member, language: Language) -> str:
    """The new secret, which replaces any earlier one. It is long enough for the log to blot it out."""
    secret = secrets.token_urlsafe(32)

    def unit() -> None:
        with counts.spending((table.NEW_CALENDARS, member.id)):
            CalendarAddress.objects.filter(member=member).delete()
            CalendarAddress.objects.create(member=member, digest=digest_of(secret), language=language)

    writer.run(unit)
    return secret


def revoke(member: Member) -> None:
    writer.run(lambda: CalendarAddress.objects.filter(member=member).delete())


def read(secret: str) -> CalendarAddress:
    """Counts one reading. Raises Refused."""
    usable = CalendarAddress.objects.filter(digest=digest_of(secret), member__is_active=True)
    address = usable.select_related("member").first()
    if address is None:
        raise refusal("no_such_calendar")
    members.unless_suspended(address.member)
    # By member, since a provider reads many people's calendars from one address.
    counts.spend((table.CALENDAR_READINGS, address.member_id))
    return address


def first_entry(address: CalendarAddress) -> Occasion:
    """It shows the member that the calendar works. Besides, RFC 5545 allows no calendar without an entry."""
    day = timezone.localdate(address.created_at)
    return Occasion("set up", Ruling("calendar_set_up"), ("calendar:settings",), day)
