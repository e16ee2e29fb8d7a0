"""The ranking, now or at the end of a past day."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from django.db.models import QuerySet

from kiin.catalogue import scale_on
from kiin.rulebooks.ishioto.replay import place_on, places, up_to, wins_and_losses
from kiin.services import clock, members
from kiin.services.parts import in_parts
from kiin.services.ratings import steps, timelines
from kiin.storage.models import Member, RatingStart, RatingTimeline, Standing

# A member's id, name, rating, wins and losses.
_Figures = tuple[int, str, int, int, int]


class Row(NamedTuple):
    place: int
    member_id: int
    name: str
    rank: str
    rating: int
    wins: int
    losses: int


def ranked() -> QuerySet[Standing]:
    # With no join, a count reads nothing but an index.
    return Standing.objects.exclude(member__in=Member.objects.filter(is_active=False))


def place_of(rating: int) -> int:
    """Equal ratings share a place."""
    return ranked().filter(rating__gt=rating).count() + 1


class Present:
    """The ranking as it stands. Like a QuerySet, it reads only the slice that is asked for."""

    def __len__(self) -> int:
        return ranked().count()

    def __getitem__(self, part: slice) -> list[Row]:
        order = ("-rating", "-pk")
        chosen = Standing.objects.filter(pk__in=ranked().order_by(*order).values("pk")[part])
        found = list(
            chosen.order_by(*order).values_list("member", "member__name", "rating", "wins", "losses")
        )
        return _placed(found, clock.today(), part.start or 0, place_of)


class Past:
    """At the end of a day, with every correction since. A slice reads only its own members' steps."""

    def __init__(self, day: date) -> None:
        self._day, self._ratings = day, _ratings_on(day)

    def __len__(self) -> int:
        return len(self._ratings)

    def __getitem__(self, part: slice) -> list[Row]:
        ratings, end = self._ratings, place_on(self._day + timedelta(days=1)) - 1
        # The sort is stable, so of equal ratings the later member comes first, as at present.
        chosen = sorted(sorted(ratings, reverse=True), key=ratings.__getitem__, reverse=True)[part]
        scores = {
            member: wins_and_losses(member, up_to(every, end)) for member, every in steps.of_each(chosen)
        }
        names = {
            member: name
            for ids in in_parts(chosen)
            for member, name in Member.objects.filter(id__in=ids).values_list("id", "name")
        }
        # One may have been merged into another meanwhile.
        found = [(each, names[each], ratings[each], *scores[each]) for each in chosen if each in names]
        return _placed(found, self._day, part.start or 0, self._place_of)

    def _place_of(self, rating: int) -> int:
        return len([other for other in self._ratings.values() if other > rating]) + 1


def on(day: date | None) -> Present | Past:
    return Past(day) if day and day < clock.today() else Present()


def table(day: date | None = None) -> list[Row]:
    return on(day)[:]


def _placed(best_first: list[_Figures], day: date, above: int, place_of: Callable[[int], int]) -> list[Row]:
    if not best_first:
        return []
    placed = places({member: rating for member, _, rating, _, _ in best_first})
    # The first may be equal to some who are above the slice.
    top, rank_of = place_of(best_first[0][2]), cache(scale_on(day).rank_of)
    return [
        Row(
            top if placed[member] == 1 else above + placed[member],
            member,
            name,
            rank_of(rating),
            rating,
            wins,
            losses,
        )
        for member, name, rating, wins, losses in best_first
    ]


def _ratings_on(day: date) -> dict[int, int]:
    """Of those who had a rating by then. A start with no date counts from its entry or its first result."""
    ratings, undated = timelines.on(day, RatingTimeline.objects.exclude(member__in=members.absent_on(day)))
    end = clock.as_datetime(clock.start_of(day + timedelta(days=1)))
    for member in undated.difference(RatingStart.objects.filter(at__lt=end).values_list("member", flat=True)):
        del ratings[member]
    return ratings
