"""The secretary's circulars. Each reader gets a letter of their own, so no address is shown to another."""

from uuid import UUID

from django.db.models import QuerySet

from kiin.rulings import Ruling, refusal
from kiin.services import clock, members, notices, officers
from kiin.services.league import entries, terms
from kiin.services.league.units import secretary_unit
from kiin.services.mail import outbox
from kiin.storage.models import Circular, LetterKind, Member, Role, Topic

EVERYBODY = "everybody"
PLAYERS = "players"
MOST_CHARACTERS = 4000


def class_numbers() -> list[int]:
    term = terms.in_play()
    return sorted({seat.class_number or 0 for seat in terms.players(term)}) if term else []


def seen_by(member: Member) -> QuerySet[Circular]:
    """Newest first."""
    circulars = Circular.objects if Role.SECRETARY in member.roles else member.circulars
    return circulars.select_related("officer").order_by("-id")


@secretary_unit
def send(officer: Member, to: str, subject: str, body: str, key: UUID | None) -> list[Member]:
    """`to` is `EVERYBODY`, `PLAYERS` or a class's number. Answers the readers whom no mail will reach."""
    readers = _readers(to)
    if not readers:
        raise refusal("nobody_to_tell")
    if not (key and Circular.objects.filter(key=key).exists()):
        officers.record_act(officer, Role.SECRETARY, "circular_sent", to=to, subject=subject)
        circular = Circular.objects.create(
            key=key, officer=officer, subject=subject, body=body, day=clock.today()
        )
        circular.readers.add(*readers)
        ids = [member.id for member in readers]
        notices.send(ids, Ruling("circular_sent", facts={"subject": subject}), topic=None)
        outbox.news(ids, Topic.CIRCULARS, kind=LetterKind.CIRCULAR, circular=circular)
    return [each for each in readers if not each.is_email_confirmed or Topic.CIRCULARS in each.muted_topics]


def _readers(to: str) -> list[Member]:
    if to == EVERYBODY:
        return list(members.active())
    present, coming = terms.in_play(), terms.taking_entries()
    seats = (
        [each for each in terms.players(present) if to in (PLAYERS, str(each.class_number))]
        if present
        else []
    )
    if coming and to == PLAYERS:
        seats += [each.entrance for each in entries.applications(coming) if each.is_in]
    return list({seat.member for seat in seats})
