"""The ranking, now or at the end of a past day."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from kiin.catalogue import scale_on
from kiin.rulebooks.ishioto.replay import place_on, places, up_to, wins_and_losses
from kiin.services import clock, members
from kiin.services.ratings import ledger, steps
from kiin.storage.models import Member, RatingStart, Standing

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
        above = part.start or 0
        rows = _placed(found, clock.today(), above)
        if not rows:
            return []
        # The first may be equal to some who are above the slice.
        top, shared = rows[0].rating, place_of(rows[0].rating)
        return [row._replace(place=shared) if row.rating == top else row for row in rows]


def table(day: date | None = None) -> list[Row]:
    """A past day is shown as it is now known, with every correction since."""
    if day is None or day >= clock.today():
        return Present()[:]
    return _placed(sorted(_figures_on(day), key=lambda each: (each[2], each[0]), reverse=True), day)


def _placed(best_first: list[_Figures], day: date, above: int = 0) -> list[Row]:
    placed = places({member: rating for member, _, rating, _, _ in best_first})
    rank_of = cache(scale_on(day).rank_of)
    return [
        Row(above + placed[member], member, name, rank_of(rating), rating, wins, losses)
        for member, name, rating, wins, losses in best_first
    ]


def _figures_on(day: date) -> Iterable[_Figures]:
    """Of those who had a rating by then."""
    names = dict(members.not_left_by(day).values_list("id", "name"))
    starts, end = ledger.starts(), place_on(day + timedelta(days=1)) - 1
    declared = dict(RatingStart.objects.order_by("-id").values_list("member", "at"))
    for member, every in steps.of_each(names.keys() & starts.keys()):
        start, made = starts[member], up_to(every, end)
        if start.day <= day if start.day else made or timezone.localdate(declared[member]) <= day:
            rating = made[-1].after(member) if made else start.rating
            yield member, names[member], rating, *wins_and_losses(member, made)
