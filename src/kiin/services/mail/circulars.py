"""The secretary's circulars. Each reader gets a letter of their own, so no address is shown to another."""

from uuid import UUID

from django.db.models import Q, QuerySet

from kiin.rulings import Ruling, refusal
from kiin.services import announcements, clock, members, notices, officers
from kiin.services.league import entries, terms
from kiin.services.league.units import secretary_unit
from kiin.storage.models import Circular, Member, Role, Topic

EVERYBODY = "everybody"
PLAYERS = "players"
MOST_CHARACTERS = 4000


def class_numbers() -> list[int]:
    term = terms.in_play()
    return list(range(1, terms.class_count(term) + 1)) if term else []


def seen_by(member: Member) -> QuerySet[Circular]:
    """Newest first."""
    circulars = Circular.objects if Role.SECRETARY in member.roles else member.circulars
    return circulars.select_related("officer").order_by("-id")


@secretary_unit
def send(officer: Member, to: str, subject: str, body: str, key: UUID | None) -> None:
    """`to` is `EVERYBODY`, `PLAYERS` or a class's number."""
    readers = _readers(to)
    if not readers.exists():
        raise refusal("nobody_to_tell")
    if key and Circular.objects.filter(key=key).exists():
        return
    officers.record_act(officer, Role.SECRETARY, "circular_sent", to=to, subject=subject)
    circular = Circular.objects.create(
        key=key, officer=officer, subject=subject, body=body, day=clock.today()
    )
    ruling = Ruling("circular_sent", facts={"subject": subject})
    if to == EVERYBODY:
        announcements.announce(ruling, Topic.CIRCULARS, circular)
    else:
        ids = list(readers.values_list("id", flat=True))
        notices.send(ids, ruling, topic=None)
        announcements.hand_out(circular, ids)


def unreached(to: str, most: int) -> list[str]:
    """The names, in order, of the longest-standing readers whom no mail will reach."""
    # SQLite cannot look inside a JSON list, so its text is searched.
    unmailed = Q(is_email_confirmed=False) | Q(muted_topics__icontains=f'"{Topic.CIRCULARS}"')
    return sorted(_readers(to).filter(unmailed).order_by("id").values_list("name", flat=True)[:most])


def _readers(to: str) -> QuerySet[Member]:
    if to == EVERYBODY:
        return members.active()
    present, coming = terms.in_play(), terms.taking_entries()
    seats = terms.players(present).values_list("member", "class_number") if present else ()
    ids = [member_id for member_id, number in seats if to in (PLAYERS, str(number))]
    if coming and to == PLAYERS:
        ids += entries.admitted(coming)
    return Member.objects.filter(id__in=ids)
