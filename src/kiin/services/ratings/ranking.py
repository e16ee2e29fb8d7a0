"""The ranking, now or at the end of a past day."""

from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from kiin.catalogue import scale_on
from kiin.rulebooks.ishioto.replay import place_on, places, wins_and_losses
from kiin.services import clock, members
from kiin.services.ratings import standings
from kiin.storage.models import RatingStart, Standing


class Row(NamedTuple):
    place: int
    member_id: int
    name: str
    rank: str
    rating: int
    wins: int
    losses: int


def ranked() -> QuerySet[Standing]:
    return Standing.objects.filter(member__is_active=True)


def place_of(rating: int) -> int:
    """Equal ratings share a place."""
    return ranked().filter(rating__gt=rating).count() + 1


def table(day: date | None = None) -> list[Row]:
    """A past day is shown as it is now known, with every correction since."""
    listed = Standing.objects.filter(member__in=members.not_left_by(day)) if day else ranked()
    rows = list(listed.order_by("-pk").values_list("member", "member__name", "rating", "wins", "losses"))
    figures = {member: (rating, wins, losses) for member, _, rating, wins, losses in rows}
    if day and day < clock.today():
        figures = {member: then for member, then in _figures_on(day).items() if member in figures}
    placed = places({member: rating for member, (rating, _, _) in figures.items()})
    rank_of = cache(scale_on(day or clock.today()).rank_of)
    return sorted(
        (
            Row(placed[member], member, name, rank_of(figures[member][0]), *figures[member])
            for member, name, *_ in rows
            if member in figures
        ),
        key=lambda row: row.place,
    )


def _figures_on(day: date) -> dict[int, tuple[int, int, int]]:
    """Of those who had a rating by then."""
    replay, end = standings.resumed(), place_on(day + timedelta(days=1))
    declared = dict(RatingStart.objects.order_by("-id").values_list("member", "at"))
    figures = {}
    for member, start in replay.starts.items():
        steps = replay.steps_to(member, end - 1)
        if start.day <= day if start.day else steps or timezone.localdate(declared[member]) <= day:
            figures[member] = (replay.rating_at(member, end - 1), *wins_and_losses(member, steps))
    return figures
