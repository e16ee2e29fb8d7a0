"""Reading the ledger into a replay."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import date, timedelta
from functools import cache
from typing import cast

from django.db.models import Max, QuerySet

from kiin.catalogue.editions import GO_EDITIONS
from kiin.games.protocol import Side
from kiin.rulebooks.ishioto.handicap import Handicap
from kiin.rulebooks.ishioto.overlaps import begun
from kiin.rulebooks.ishioto.replay import (
    Conditions,
    Counted,
    Replay,
    Start,
    by_place,
    number_at,
    place_on,
    up_to,
)
from kiin.services import clock
from kiin.services.parts import in_parts
from kiin.services.ratings import steps
from kiin.storage.models import RatingStart, Result, Revision

# A game that is ending just now may be dated yesterday, or earlier still if the time zone is changed.
_UNSETTLED = timedelta(days=2)


def last_number() -> int:
    return int(Result.objects.aggregate(last=Max("id"))["last"] or 0)


def revisions_so_far() -> int:
    """A preview names this, so that a confirmation which comes twice or too late is refused."""
    return Revision.objects.filter(is_published=True).count()


def starts(member_ids: Collection[int] | None = None) -> dict[int, Start]:
    rows = RatingStart.objects.order_by("id").values_list("member", "rating", "day")
    parts = [rows] if member_ids is None else (rows.filter(member__in=ids) for ids in in_parts(member_ids))
    return {member: Start(rating, day) for part in parts for member, rating, day in part}


def versions(rows: QuerySet[Result]) -> Iterator[tuple[int, Counted]]:
    """Each row with its number. One that is void has no winner."""
    first_place, conditions = cache(place_on), cache(conditions_of)
    fields = ("number", "day", "black", "white", "winner", "edition", "stones", "komi", "began")
    for number, day, black, white, winner, *terms, began in rows.values_list(*fields).iterator():
        yield (
            number,
            Counted(first_place(day) + number, black, white, conditions(*terms), cast(Side, winner), began),
        )


def conditions_of(edition: int, stones: int, komi: float) -> Conditions:
    return Conditions.of(
        GO_EDITIONS.numbered(edition), Handicap(stones, int(komi) if komi % 1 == 0 else komi)
    )


def as_row(result: Counted, number: int, day: date) -> Result:
    """Part of a unit. Ids are given here, as an import reserves a run of them."""
    stones, komi = result.conditions.handicap
    return Result(
        id=last_number() + 1,
        number=number,
        day=day,
        black_id=result.black,
        white_id=result.white,
        winner=result.winner,
        stones=stones,
        komi=komi,
        edition=result.conditions.edition.number,
        began=result.began,
    )


def players_of(results: Iterable[Counted]) -> set[int]:
    return {member for result in results for member in (result.black, result.white)}


class Ledger:
    """What counts at one moment, which a preview or a revision may amend before replaying it.

    Nothing before `since` is amended, so the replay goes on from the steps stored up to that day.
    It takes in the `concerned` members, and the players of its results.
    """

    def __init__(self, since: date = date.min) -> None:
        since = min(since, clock.today() - _UNSETTLED)
        self._first_place, self._is_whole = place_on(since), since == date.min
        self.last_id = last_number()
        rows = Result.objects.published().filter(id__lte=self.last_id)
        self.results = dict(versions(rows.filter(day__gte=since).order_by("day", "number")))
        # Every version, oldest first, of the few results that may have more than one.
        self.corrected: defaultdict[int, list[Counted]] = defaultdict(list)
        for number, version in versions(rows.filter(number__in=_corrected_numbers()).order_by("id")):
            self.corrected[number].append(version)
            self.results[number] = version
        # Read last, so that every player of those results has one.
        self.starts = starts(None if self._is_whole else players_of(self.counting()))
        self.concerned = set(self.starts)

    def read_starts(self, member_ids: Iterable[int]) -> None:
        """Adds these members' to `starts`, if they have one and it is not there yet."""
        self.starts |= starts(set(member_ids) - self.starts.keys())

    def played_since(self) -> list[Counted]:
        """The games that have ended here since the ledger was read, or since this was last asked."""
        last, self.last_id = self.last_id, last_number()
        rows = Result.objects.filter(id__gt=last, id__lte=self.last_id).exclude(game=None).order_by("id")
        late = dict(versions(rows))
        self.results |= late
        return list(late.values())

    def note_overlaps(self, by_number: Mapping[int, int]) -> dict[int, Counted]:
        """Answers the results that it changed, by number."""
        by_places = {self.results[number].place: count for number, count in by_number.items()}
        changed = {
            number_at(each.place): each for each in begun(self.counting() if by_places else (), by_places)
        }
        self.results |= changed
        return changed

    def counting(self) -> list[Counted]:
        first = self._first_place
        return sorted(
            (each for each in self.results.values() if each.winner and each.place >= first), key=by_place
        )

    def replay(self) -> Replay:
        self.go_on(replay := Replay({}), self.counting())
        return replay

    def go_on(self, replay: Replay, results: list[Counted]) -> None:
        new = (self.concerned | players_of(results)) - replay.starts.keys()
        self.read_starts(new)
        earlier = {
            member: up_to(every, self._first_place - 1)
            for member, every in steps.of_each(() if self._is_whole else new)
        }
        for member in new:
            replay.admit(member, self.starts[member], earlier.get(member, []))
        replay.count(results)


def _corrected_numbers() -> QuerySet[Result, int]:
    return Result.objects.filter(revision__in=Revision.objects.corrections()).values_list("number", flat=True)
