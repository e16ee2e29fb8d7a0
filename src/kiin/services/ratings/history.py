"""A member's rating, step by step. Each sum is worked out again when it is shown."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from kiin.rulebooks.ishioto.rating import explain_gain
from kiin.rulebooks.ishioto.replay import Step, day_at, number_at
from kiin.rulings import Ruling
from kiin.services.ratings import ledger, standings
from kiin.storage.models import Member, RatingStart, Result


class Point(NamedTuple):
    """A member's rating after a step, or with no step at the start."""

    day: date
    before: int | None
    after: int
    step: Step | None


class Line(NamedTuple):
    """A Point with its reasons. `is_included` marks a result from before the date of an imported rating."""

    member: Member
    day: date
    before: int | None
    after: int
    ruling: Ruling
    result: Result | None = None
    game_id: int | None = None
    is_included: bool = False

    @property
    def difference(self) -> int | None:
        return None if self.before is None else self.after - self.before


def start_of(member: Member) -> RatingStart | None:
    return member.rating_starts.order_by("id").last()


def points(member: Member) -> list[Point]:
    """Newest first."""
    start = start_of(member)
    if start is None:
        return []
    steps = standings.resumed([member.id]).steps[member.id]
    ratings = [start.rating, *(step.after(member.id) for step in steps)]
    found = [
        Point(day_at(step.place), ratings[index], ratings[index + 1], step)
        for index, step in enumerate(steps)
    ]
    first_day = start.day or min([timezone.localdate(start.at), *(point.day for point in found[:1])])
    found.insert(sum(point.day < first_day for point in found), Point(first_day, None, start.rating, None))
    return found[::-1]


def lines(member: Member, shown: Sequence[Point]) -> list[Line]:
    start = start_of(member)
    if start is None:
        return []
    rows = Result.objects.published().filter(
        number__in=[number_at(each.step.place) for each in shown if each.step]
    )
    versions = list(rows.select_related("black", "white").order_by("id"))
    latest = {row.number: row for row in versions}
    games = {row.number: row.game_id for row in versions if row.game_id}
    found = []
    for day, before, after, step in shown:
        if step is None:
            found.append(Line(member, day, before, after, start.ruling))
            continue
        result = latest[number_at(step.place)]
        under = ledger.conditions_of(result.edition, result.stones, result.komi)
        ruling = explain_gain(
            under.edition, step.black_rating, step.white_rating, under.handicap, step.winner
        )
        is_included = start.day is not None and day < start.day
        found.append(Line(member, day, before, after, ruling, result, games.get(result.number), is_included))
    return found


def changes_from(game_id: int) -> list[Line]:
    """What a game did to its players, as it now counts."""
    result = results().filter(number__in=Result.objects.filter(game=game_id).values("number")).first()
    if result is None:
        return []
    found = []
    for member in (result.black, result.white):
        own = [each for each in points(member) if each.step and number_at(each.step.place) == result.number]
        found += lines(member, own)
    return found


def results() -> QuerySet[Result]:
    """As they now stand, newest first."""
    return Result.objects.latest_versions().select_related("black", "white").order_by("-day", "-number")
