"""Asking to withdraw or pause, and giving notice of a delay (Articles 12.3 and 16)."""

from collections.abc import Iterable
from datetime import date

from django.db.models import QuerySet

from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.silence import Pause
from kiin.rulebooks.postal_league.table import PLAYING
from kiin.rulings import Fact, Refused, Ruling, refusal
from kiin.services import clock, members, notices
from kiin.services.actions import optional_text
from kiin.services.league import decisions, removals, terms
from kiin.services.league.units import proxy, secretary_unit, unit
from kiin.storage.models import Member, Request, RequestKind, Role, Term

_CLAUSES = {
    RequestKind.WITHDRAWAL: clauses.WITHDRAWAL,
    RequestKind.PAUSE: clauses.PAUSE,
    RequestKind.DELAY: clauses.DELAY_NOTICE,
}
ASKED = {
    RequestKind.WITHDRAWAL: "withdrawal_asked",
    RequestKind.PAUSE: "pause_asked",
    RequestKind.DELAY: "delay_reported",
}


def made_in(term: Term) -> QuerySet[Request]:
    return Request.objects.filter(entrance__term=term).select_related("entrance", "entered_by").order_by("id")


def waiting(term: Term) -> QuerySet[Request]:
    return made_in(term).filter(is_approved=None, entrance__status=PLAYING)


def find_waiting(request_id: int) -> Request:
    if (term := terms.in_play()) and (request := waiting(term).filter(id=request_id).first()):
        return request
    raise refusal("request_answered")


def pauses(asked: Iterable[Request]) -> list[Pause]:
    """The approved ones."""
    return [
        Pause(each.first_day, each.last_day)
        for each in asked
        if each.kind == RequestKind.PAUSE and each.is_approved and each.first_day and each.last_day
    ]


def as_ruling(request: Request, code: str | None = None, *readings: str) -> Ruling:
    """What was asked, or with a code, what was answered."""
    facts: dict[str, Fact] = {"name": request.entrance.name}
    if request.first_day and request.last_day:
        facts |= {"first_day": request.first_day.isoformat(), "last_day": request.last_day.isoformat()}
    kind = RequestKind(request.kind)
    return Ruling(code or ASKED[kind], _CLAUSES[kind], facts, readings)


@unit
def ask(
    actor: Member, entrance_id: int, kind: RequestKind, days: tuple[date, date] | None = None, note: str = ""
) -> Ruling:
    """`days` are the first and the last of a pause or a delay."""
    entrance = terms.player(entrance_id)
    officer, term = proxy(actor, entrance.member), terms.require_in_play(entrance.term)
    if term.is_over:
        raise refusal("games_all_over", term=term.number)
    if entrance.status != PLAYING:
        raise refusal("already_out", name=entrance.name)
    if waiting(term).filter(entrance=entrance, kind=kind).exists():
        raise refusal("already_asked", name=entrance.name)
    request = Request(
        entrance=entrance, kind=kind, note=optional_text(note), entered_by=officer, day=clock.today()
    )
    if kind != RequestKind.WITHDRAWAL:
        request.first_day, request.last_day = _within(term, days, kind)
    request.save()
    decisions.about_member(term, entrance.member, as_ruling(request), officer, request.note)
    notices.nudge(members.holding(Role.SECRETARY))
    return as_ruling(request)


@secretary_unit
def answer(officer: Member, request_id: int, *, is_approved: bool, reason: str = "") -> Ruling:
    """A notice of delay needs no leave, so it is only ever noted."""
    request = find_waiting(request_id)
    entrance = request.entrance
    request.is_approved = is_approved or request.kind == RequestKind.DELAY
    request.save()
    if not request.is_approved:
        is_pause = request.kind == RequestKind.PAUSE
        ruling = as_ruling(request, "pause_refused" if is_pause else "withdrawal_refused")
        decisions.about_member(entrance.term, entrance.member, ruling, officer, reason)
    elif request.kind == RequestKind.WITHDRAWAL:
        ruling = removals.put_out(officer, entrance, removals.ON_REQUEST, reason)
    else:
        is_pause = request.kind == RequestKind.PAUSE
        ruling = (
            as_ruling(request, "pause_approved", "L18") if is_pause else as_ruling(request, "delay_noted")
        )
        decisions.about_player(entrance, ruling, officer, reason)
    return ruling


def _within(term: Term, days: tuple[date, date] | None, kind: RequestKind) -> tuple[date, date]:
    first, last = term.legs[0].first_day, term.legs[-1].last_day
    if days is None or not first <= days[0] <= days[1] <= last:
        facts: dict[str, Fact] = {"first_day": first.isoformat(), "last_day": last.isoformat()}
        raise Refused(Ruling("days_needed", _CLAUSES[kind], facts))
    return days
