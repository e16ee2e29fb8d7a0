"""Reading what happened, and rebuilding careers from it. The number of queries is fixed."""

from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from operator import itemgetter
from typing import cast

from django.db.models import Q, QuerySet
from django.utils import timezone

from kiin.games.protocol import Side
from kiin.rulebooks.chushogi_ranks.edition import FIRST_EDITION, Edition
from kiin.rulebooks.chushogi_ranks.history import (
    NONE,
    Amendment,
    Grant,
    Happening,
    Kind,
    Played,
    State,
    Title,
)
from kiin.rulebooks.chushogi_ranks.rebuild import Rebuilt, rebuild
from kiin.rulebooks.chushogi_ranks.scale import level_of
from kiin.rulebooks.chushogi_ranks.tally import Person
from kiin.storage.models import Event, Finding, How, Member, OfficialResult, RankAct, RankEdition, Subject

# With no members named, it is everybody.
Members = Collection[int] | None

_BEFORE_ALL = datetime.min.replace(tzinfo=UTC)
_ON_THE_BOARD = (How.PLAYED, How.FOUL)


def edition(number: int | None = None) -> Edition:
    """With no number, the one in force."""
    stored = RankEdition.objects.filter(number=number) if number else RankEdition.objects.all()
    found = stored.order_by("number").last()
    return found.edition if found else FIRST_EDITION


def happenings(members: Members) -> list[Happening]:
    """All that bears on these members, in the order that it counts."""
    acts, events = RankAct.objects.exclude(rank=""), Event.objects.exclude(winner=None)
    if members is not None:
        acts, events = acts.filter(member__in=members), events.filter(winner__in=members)
    timed: list[tuple[datetime, Happening]] = [*games(results_of(members))]
    for act in acts.order_by("id"):
        day = timezone.localdate(act.at) if act.at else None
        timed.append((act.at or _BEFORE_ALL, Grant(act.member_id, day, act.ruling)))
    for event in events:
        if event.winner_id and event.closed_at:
            day, kind = timezone.localdate(event.closed_at), cast(Kind, event.kind)
            title = Title(event.winner_id, day, event.series, event.number, kind, event.dan_entrants)
            timed.append((event.closed_at, title))
    for stored in RankEdition.objects.order_by("number"):
        timed.append((stored.at, Amendment(timezone.localdate(stored.at), stored.edition)))
    # The sort is stable, so what happens at one moment keeps the order of its entry.
    return [happening for _, happening in sorted(timed, key=itemgetter(0))]


def rebuilt(members: Collection[int]) -> Rebuilt:
    return rebuild(members, happenings(members))


def results_of(members: Members) -> QuerySet[OfficialResult]:
    results = OfficialResult.objects.all()
    return results if members is None else results.filter(Q(black__in=members) | Q(white__in=members))


def games(results: QuerySet[OfficialResult]) -> Iterator[tuple[datetime, Played]]:
    findings = Finding.objects.filter(result__in=results).order_by("id")
    states = {
        (result, subject): cast(State, state)
        for result, subject, state in findings.values_list("result", "subject", "state")
    }
    for row in results.order_by("id"):
        game = Played(
            row.id,
            row.day,
            row.black_id,
            row.white_id,
            row.handicap,
            cast(Side, row.winner) or None,
            cast(Kind, row.kind),
            row.occasion,
            states.get((row.id, Subject.RECORD), NONE),
            states.get((row.id, Subject.FOUL), NONE),
            row.how not in _ON_THE_BOARD,
            row.began,
            row.edition_number,
            (row.black_level, row.white_level),
            how=row.how,
        )
        yield row.at, game


def played(result: OfficialResult) -> Played:
    ((_, game),) = games(OfficialResult.objects.filter(id=result.id))
    return game


def person(member: Member) -> Person:
    return Person(member.name, level_of(member.chushogi_rank))


def people(members: Collection[int]) -> dict[int, Person]:
    """These members and all whom they have played."""
    results = results_of(members)
    met = Q(id__in=members) | Q(id__in=results.values("black")) | Q(id__in=results.values("white"))
    return {member.id: person(member) for member in Member.objects.filter(met).only("name", "chushogi_rank")}
