"""Each member's rating by the day, stored so that one day can be looked up without unpacking the rest.

A timeline is 32-bit integers: the ordinals of some days, and then the rating at the end of each.
"""

from array import array
from bisect import bisect_right
from datetime import date

from django.db.models import QuerySet

from kiin.rulebooks.ishioto.replay import Start, Step, ratings_by_day
from kiin.storage.models import RatingTimeline

_AT_ONCE = 200


def encode(member: int, start: Start, steps: list[Step]) -> bytes:
    ratings = ratings_by_day(member, start, steps)
    return array("i", [*ratings, *ratings.values()]).tobytes()


def on(day: date, rows: QuerySet[RatingTimeline]) -> tuple[dict[int, int], set[int]]:
    """The members' ratings at its end, and those of them whose start has no date and no result by then."""
    ratings, undated, ordinal = {}, set(), day.toordinal()
    for member, data in rows.values_list("member", "ratings").iterator(_AT_ONCE):
        numbers = memoryview(data).cast("i")
        days = len(numbers) // 2
        if passed := bisect_right(numbers, ordinal, 0, days):
            ratings[member] = numbers[days + passed - 1]
            if not numbers[passed - 1]:
                undated.add(member)
    return ratings, undated
