"""Recording what is decided, and telling those concerned."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet
from msgspec import to_builtins

from kiin.rulings import Ruling
from kiin.services import clock, notices, officers
from kiin.services.actions import optional_text
from kiin.services.league import terms
from kiin.storage.models import Decision, Entrance, Member, Role, Term


def about_term(term: Term, ruling: Ruling, officer: Member | None, told: Iterable[int] = ()) -> None:
    """Part of a unit, as are the next two."""
    _record(Decision(term=term, officer=officer), ruling)
    notices.send(told, ruling)


def about_member(
    term: Term | None, member: Member, ruling: Ruling, officer: Member | None, reason: str = ""
) -> Decision:
    decision = _record(Decision(term=term, member=member, officer=officer, reason=reason), ruling)
    if officer:
        notices.send([member.id], ruling)
    return decision


def about_player(entrance: Entrance, ruling: Ruling, officer: Member, reason: str = "") -> Decision:
    """For what touches the player's opponents too."""
    term, number = entrance.term, entrance.class_number
    decision = _record(
        Decision(term=term, member=entrance.member, class_number=number, officer=officer, reason=reason),
        ruling,
    )
    notices.send(terms.players(term).filter(class_number=number).values_list("member", flat=True), ruling)
    return decision


def seen_by(viewer: Member, term: Term) -> QuerySet[Decision]:
    """Newest first."""
    decisions = term.decisions.select_related("member", "officer").order_by("-id")
    if Role.SECRETARY in viewer.roles:
        return decisions
    concerned = Q(member=None) | Q(member=viewer)
    if seat := terms.seat_of(viewer, term):
        concerned |= Q(class_number=seat.class_number)
    return decisions.filter(concerned)


def _record(decision: Decision, ruling: Ruling) -> Decision:
    if decision.officer:
        officers.record_act(decision.officer, Role.SECRETARY, ruling.code, **ruling.facts)
    decision.reason = optional_text(decision.reason)
    decision.code, decision.ruling_data, decision.day = ruling.code, to_builtins(ruling), clock.today()
    decision.save()
    return decision
