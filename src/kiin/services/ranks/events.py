"""Opening an event, its entrants and its own criteria (Articles 4 and 6)."""

from collections.abc import Sequence
from datetime import date
from typing import cast
from uuid import UUID

from django.db.models import Max, QuerySet
from msgspec import to_builtins

from kiin.files.names import name_key
from kiin.rulebooks.chushogi_ranks import clauses, criteria
from kiin.rulebooks.chushogi_ranks.criteria import Criterion
from kiin.rulebooks.chushogi_ranks.history import CORRESPONDENCE, Kind
from kiin.rulings import Fact, Refused, Ruling, refusal
from kiin.services import clock, members, notices
from kiin.services.ranks import history
from kiin.services.ranks.units import director_unit, recorded
from kiin.storage.models import Event, EventEntry, Member

MOST_ENTRANTS = 64


def listed() -> QuerySet[Event]:
    """Newest first."""
    return Event.objects.select_related("winner").order_by("-id")


def find(event_id: int) -> Event:
    event = listed().filter(id=event_id).first()
    if event is None:
        raise refusal("no_such_event")
    return event


def last_numbers() -> dict[str, int]:
    """Of each series."""
    return dict(Event.objects.values_list("series").annotate(Max("number")).order_by("series"))


def next_number(series: str) -> int:
    return _as_known(series)[1] + 1


def _as_known(series: str) -> tuple[str, int]:
    """A series' first spelling, so that spacing or width does not split it, and its last number."""
    return next(
        (each for each in last_numbers().items() if name_key(each[0]) == name_key(series)), (series, 0)
    )


def require_open(event: Event) -> Event:
    if event.closed_at:
        raise refusal("event_closed", event=event.name)
    return event


def _not_begun(event_id: int) -> Event:
    event = find(event_id)
    if event.rounds_paired:
        raise Refused(Ruling("event_begun", clauses.OWN_CRITERIA, {"event": event.name}, ("D14",)))
    return event


@director_unit
def open_event(
    officer: Member, series: str, number: int, name: str, kind: Kind, system: str, key: UUID | None = None
) -> Event:
    """A correspondence tournament is played here, and any other event over real boards."""
    series, _ = _as_known(series)
    of_series = Event.objects.filter(series=series)
    if key and (opened := of_series.filter(key=key, kind=kind, system=system).first()):
        return opened
    if of_series.filter(number=number).exists():
        raise refusal("event_number_taken", series=series, number=number)
    recorded(officer, Ruling("event_opened", facts={"event": name}))
    return Event.objects.create(
        name=name,
        series=series,
        number=number,
        kind=kind,
        system=system,
        key=key,
        is_online=kind == CORRESPONDENCE,
        edition_number=history.edition().number,
    )


@director_unit
def set_entered(officer: Member, event_id: int, name: str, *, is_entered: bool) -> Ruling:
    event, member = _not_begun(event_id), members.named(name)
    if is_entered:
        _, has_changed = EventEntry.objects.get_or_create(event=event, member=member)
        if event.entries.count() > MOST_ENTRANTS:
            raise refusal("event_full", most=MOST_ENTRANTS)
    else:
        has_changed = event.entries.filter(member=member).delete()[0] > 0
    facts: dict[str, Fact] = {"name": member.name, "event": event.name}
    ruling = Ruling("event_entered" if is_entered else "event_left", facts=facts)
    if has_changed:
        notices.send([member.id], recorded(officer, ruling))
    return ruling


@director_unit
def propose(officer: Member, event_id: int, proposed: Sequence[Criterion]) -> Ruling:
    """In place of the last draft, whose approval lapses."""
    event = _not_begun(event_id)
    for criterion in proposed:
        criteria.check(history.edition(event.edition_number), cast(Kind, event.kind), criterion)
    draft = list(dict.fromkeys(proposed))
    if draft == event.criteria:
        return Ruling("criteria_unchanged")
    event.criteria_data, event.approved_on = to_builtins(draft), None
    event.save(update_fields=["criteria_data", "approved_on"])
    return recorded(
        officer, Ruling("criteria_proposed", clauses.OWN_CRITERIA, {"event": event.name}, ("D14",))
    )


@director_unit
def approve(officer: Member, event_id: int, day: date) -> Ruling:
    """Records that the board approved the draft on that day."""
    event = _not_begun(event_id)
    if event.approved_on or not event.criteria:
        raise refusal("no_criteria")
    clock.require_past(day)
    event.approved_on = day
    event.save(update_fields=["approved_on"])
    facts: dict[str, Fact] = {"event": event.name, "day": day.isoformat()}
    return recorded(officer, Ruling("criteria_approved", clauses.OWN_CRITERIA, facts, ("D14",)))
