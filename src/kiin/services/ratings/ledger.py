"""Reading the ledger into a replay."""

from collections.abc import Collection, Iterator
from datetime import date
from functools import cache
from typing import cast

from django.db.models import Max, QuerySet

from kiin.catalogue.editions import GO_EDITIONS
from kiin.games.protocol import Side
from kiin.rulebooks.ishioto.handicap import Handicap
from kiin.rulebooks.ishioto.replay import Conditions, Counted, Replay, Start, by_place, place_on
from kiin.storage.models import RatingStart, Result, Revision


def last_number() -> int:
    return int(Result.objects.aggregate(last=Max("id"))["last"] or 0)


def revisions_so_far() -> int:
    """A preview names this, so that a confirmation which comes twice or too late is refused."""
    return Revision.objects.filter(is_published=True).count()


def starts(member_ids: Collection[int] | None = None) -> dict[int, Start]:
    rows = (
        RatingStart.objects.all() if member_ids is None else RatingStart.objects.filter(member__in=member_ids)
    )
    found = rows.order_by("id").values_list("member", "rating", "day")
    return {member: Start(rating, day) for member, rating, day in found}


def versions(rows: QuerySet[Result]) -> Iterator[tuple[int, Counted]]:
    """Each row with its number, oldest first. One that is void has no winner."""
    first_place, conditions = cache(place_on), cache(conditions_of)
    fields = ("number", "day", "black", "white", "winner", "edition", "stones", "komi", "began")
    for number, day, black, white, winner, edition, stones, komi, began in rows.order_by("id").values_list(
        *fields
    ):
        under = conditions(edition, stones, komi)
        yield number, Counted(first_place(day) + number, black, white, under, cast(Side, winner), began)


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


class Ledger:
    """What counts at one moment, which a preview or a revision may amend before replaying it."""

    def __init__(self) -> None:
        self.last_id = last_number()
        self.versions = list(versions(Result.objects.published().filter(id__lte=self.last_id)))
        self.results = dict(self.versions)
        # Read last, so that every player of those results has one.
        self.starts = starts()

    def played_since(self) -> list[Counted]:
        """The games that have ended here since the ledger was read, or since this was last asked."""
        last, self.last_id = self.last_id, last_number()
        late = dict(versions(Result.objects.filter(revision=None, id__gt=last, id__lte=self.last_id)))
        self.results |= late
        self.starts = starts() | self.starts
        return list(late.values())

    def counting(self) -> list[Counted]:
        return sorted((result for result in self.results.values() if result.winner), key=by_place)

    def replay(self) -> Replay:
        replay = Replay(self.starts)
        replay.count(self.counting())
        return replay
