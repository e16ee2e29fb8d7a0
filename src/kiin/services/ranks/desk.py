"""What awaits a director or the committee."""

from typing import NamedTuple

from django.db.models import QuerySet

from kiin.rulebooks.chushogi_ranks.scale import FIFTH_DAN, RANKS
from kiin.services.ranks import awarding, conferring, findings, tables
from kiin.storage.models import Board, Event, EventEntry, Finding, Member, RankAct, Role


class Desk(NamedTuple):
    findings: list[Finding]
    overdue: list[tables.Seat]
    to_approve: list[Event]
    to_pair: list[Event]
    to_close: list[Event]
    reviews: list[Member]
    own_cases: list[Finding]  # these wait for another director

    @property
    def is_clear(self) -> bool:
        return not any(self._replace(own_cases=[]))


def desk(officer: Member) -> Desk:
    """Only what this officer's roles let them decide."""
    reviews = list(_awaiting_review().exclude(id=officer.id)) if Role.COMMITTEE in officer.roles else []
    if Role.DIRECTOR not in officer.roles:
        return Desk([], [], [], [], [], reviews, [])
    running = _running()
    begun = [table for table in running if table.event.rounds_paired and table.is_settled]
    drafts = (table.event for table in running if not table.event.rounds_paired)
    waiting = list(findings.waiting())
    own = [each for each in waiting if officer.id in (each.result.black_id, each.result.white_id)]
    return Desk(
        [each for each in waiting if each not in own],
        [seat for table in running for seat in table.seats if seat.awaits_director],
        [event for event in drafts if event.criteria_data and not event.approved_on],
        [table.event for table in begun if table.may_pair],
        [table.event for table in begun if table.is_over],
        reviews,
        own,
    )


def _running() -> list[tables.Table]:
    by_id = {
        event.id: tables.Table(event, [], []) for event in Event.objects.filter(closed_at=None).order_by("id")
    }
    if by_id:
        for entry in EventEntry.objects.filter(event__in=by_id):
            by_id[entry.event_id].entries.append(entry)
        for seat in tables.seats(Board.objects.filter(event__in=by_id)):
            by_id[seat.board.event_id].seats.append(seat)
    return list(by_id.values())


def _awaiting_review() -> QuerySet[Member]:
    due, deferred = (
        RankAct.objects.filter(code=code).values("member")
        for code in (awarding.REVIEW_DUE, conferring.REVIEW_DEFERRED)
    )
    return Member.objects.filter(chushogi_rank=RANKS[FIFTH_DAN], id__in=due).exclude(id__in=deferred)
