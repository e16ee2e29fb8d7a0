"""A member's rating, step by step. Each sum is worked out again when it is shown."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from kiin.rulebooks.ishioto.rating import explain_gain
from kiin.rulebooks.ishioto.replay import Step, by_place, day_at, number_at, place_on
from kiin.rulings import Ruling
from kiin.services.ratings import ledger, steps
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


class Points:
    """Newest first. Only those that are asked for are made, as a keen member has thousands."""

    def __init__(self, member: Member) -> None:
        self._member, self._start = member.id, start_of(member)
        self._steps = steps.of(member.id)

    def __len__(self) -> int:
        return len(self._steps) + 1 if self._start else 0

    def __getitem__(self, part: slice) -> list[Point]:
        start = self._start
        if start is None:
            return []
        day = start.day or min(
            [timezone.localdate(start.at), *(day_at(each.place) for each in self._steps[:1])]
        )
        first = bisect_left(self._steps, place_on(day), key=by_place)
        return [
            Point(day, None, start.rating, None)
            if index == first
            else self._after(index - (index > first), start)
            for index in range(len(self))[::-1][part]
        ]

    def of_result(self, result: Result) -> list[Point]:
        """None if it is void."""
        place = place_on(result.day, result.number)
        index = bisect_left(self._steps, place, key=by_place)
        is_counted = [each.place for each in self._steps[index : index + 1]] == [place]
        return [self._after(index, self._start)] if self._start and is_counted else []

    def _after(self, index: int, start: RatingStart) -> Point:
        step = self._steps[index]
        before = self._steps[index - 1].after(self._member) if index else start.rating
        return Point(day_at(step.place), before, step.after(self._member), step)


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
    return [
        line for each in (result.black, result.white) for line in lines(each, Points(each).of_result(result))
    ]


def results() -> QuerySet[Result]:
    """As they now stand, newest first."""
    return Result.objects.latest_versions().select_related("black", "white").order_by("-day", "-number")


def found(players: QuerySet[Member] | None, day: date | None, part: slice) -> list[Result]:
    """A part of `results`, of these players and on this day. Until it is known, only indexes are read."""
    rows = results().filter(day=day) if day else results()
    if players is None:
        return list(results().filter(id__in=rows.values("id")[part]))
    sides = (rows.filter(black__in=players), rows.filter(white__in=players))
    newest = {key for side in sides for key in side.values_list("day", "number", "id")[: part.stop]}
    return list(results().filter(id__in=[key[-1] for key in sorted(newest, reverse=True)[part]]))
