"""Reading what happened, and rebuilding careers from it. The number of queries is fixed."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import UTC, datetime
from operator import itemgetter
from typing import cast

from django.db.models import Q, QuerySet

from kiin.catalogue.editions import RANK_EDITIONS
from kiin.games.protocol import Side
from kiin.rulebooks.chushogi_ranks.career import Career
from kiin.rulebooks.chushogi_ranks.edition import Edition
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
from kiin.services import clock
from kiin.services.editions import in_force
from kiin.storage.models import (
    Event,
    Finding,
    How,
    Member,
    OfficialResult,
    RankAct,
    ResultCorrection,
    StoredEdition,
    Subject,
)

# With no members named, it is everybody.
Members = Collection[int] | None
TimedGame = tuple[datetime, Played]

_BEFORE_ALL = datetime.min.replace(tzinfo=UTC)
_ON_THE_BOARD = (How.PLAYED, How.FOUL)
_RECORD, _FOUL = Subject.RECORD.value, Subject.FOUL.value
_COLUMNS = (
    *("id", "day", "at", "began", "black_id", "white_id", "handicap", "winner", "how", "kind", "occasion"),
    *("edition_number", "black_level", "white_level"),
    *("restated_by__is_published", "restated_black", "restated_white"),
)


def edition(number: int | None = None) -> Edition:
    """With no number, the one in force."""
    return RANK_EDITIONS.numbered(number) if number else in_force.ranks()


def happenings(members: Members) -> list[Happening]:
    """All that bears on these members, in the order that it counts."""
    acts, events = granting(), Event.objects.exclude(winner=None)
    if members is not None:
        acts, events = acts.filter(member__in=members), events.filter(winner__in=members)
    return in_order(games(results_of(members)), acts, events)


def amendments() -> QuerySet[StoredEdition]:
    """The editions after the first that have taken force."""
    adopted = StoredEdition.objects.filter(book=RANK_EDITIONS.book, withdrawn_at=None)
    return adopted.filter(first_day__lte=clock.today()).order_by("number")


def granting() -> QuerySet[RankAct]:
    return RankAct.objects.exclude(rank="").order_by("id")


def in_order(
    played: Iterable[TimedGame], acts: Iterable[RankAct], events: Iterable[Event]
) -> list[Happening]:
    """With the editions among them."""
    timed: list[tuple[datetime, Happening]] = [*played]
    for act in acts:
        timed.append((act.at or _BEFORE_ALL, Grant(act.member_id, act.day, act.ruling)))
    for event in events:
        if event.winner_id and event.closed_on and event.closed_at:
            day, kind = event.closed_on, cast(Kind, event.kind)
            title = Title(event.winner_id, day, event.series, event.number, kind, event.dan_entrants)
            timed.append((event.closed_at, title))
    for stored in amendments():
        at = max(stored.adopted_at, clock.as_datetime(clock.start_of(stored.first_day)))
        timed.append((at, Amendment(stored.first_day, stored.edition)))
    # The sort is stable, so what happens at one moment keeps the order of its entry.
    return [happening for _, happening in sorted(timed, key=itemgetter(0))]


def rebuilt(members: Collection[int]) -> Rebuilt:
    return rebuild(members, happenings(members))


def results_of(members: Members) -> QuerySet[OfficialResult]:
    """With those that a correction has given to them, or taken from them."""
    results, theirs = OfficialResult.objects.all(), Q(black__in=members) | Q(white__in=members)
    if members is None:
        return results
    return results.filter(theirs | Q(id__in=ResultCorrection.objects.filter(theirs).values("result")))


def games(
    results: QuerySet[OfficialResult], supposing: ResultCorrection | None = None
) -> Iterator[TimedGame]:
    """As they count after their corrections, and after one more that is not yet saved."""
    findings = Finding.objects.filter(result__in=results).order_by("id")
    states = {
        (result, subject): cast(State, state)
        for result, subject, state in findings.values_list("result", "subject", "state")
    }
    corrections = [*ResultCorrection.objects.filter(result__in=results), *filter(None, [supposing])]
    corrected = {each.result_id: each for each in corrections}
    for row in results.order_by("id").values_list(*_COLUMNS, named=True):
        correction = corrected.get(row.id)
        counts = correction or row
        # A record may show a foul in a game that was entered as played.
        is_foul_withdrawn = row.how == _FOUL and counts.how != _FOUL
        is_restated = row.restated_by__is_published
        game = Played(
            row.id,
            counts.day,
            counts.black_id,
            counts.white_id,
            counts.handicap,
            cast(Side, counts.winner) or None,
            cast(Kind, counts.kind),
            row.occasion,
            states.get((row.id, _RECORD), NONE),
            NONE if is_foul_withdrawn else states.get((row.id, _FOUL), NONE),
            counts.how not in _ON_THE_BOARD,
            row.began,
            row.edition_number,
            (row.restated_black, row.restated_white) if is_restated else (row.black_level, row.white_level),
            correction is not None and correction.is_void,
            how=row.how,
        )
        yield counts.at, game


def opponents(member_id: int) -> set[int]:
    """In any version of a result."""
    theirs = Q(black=member_id) | Q(white=member_id)
    versions = (OfficialResult.objects.filter(theirs), ResultCorrection.objects.filter(theirs))
    pairs = (pair for rows in versions for pair in rows.values_list("black", "white"))
    return {player for pair in pairs for player in pair if player != member_id}


def played(result: OfficialResult) -> Played:
    ((_, game),) = games(OfficialResult.objects.filter(id=result.id))
    return game


def person(member: Member) -> Person:
    return Person(member.name, level_of(member.chushogi_rank))


def people(careers: Mapping[int, Career]) -> dict[int, Person]:
    """These members and all whom they have played."""
    met = {*careers, *(bout.opponent for career in careers.values() for bout in career.bouts)}
    rows = Member.objects.filter(id__in=met).values_list("id", "name", "chushogi_rank")
    return {key: Person(name, level_of(rank)) for key, name, rank in rows}
