"""Ratings as a fold over results. Sheets, live games, previews and checks all count through this."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from itertools import accumulate
from operator import attrgetter

from msgspec import Struct

from kiin.games.protocol import BLACK, Side
from kiin.rulebooks.ishioto.edition import Edition
from kiin.rulebooks.ishioto.handicap import Handicap, handicap_value
from kiin.rulebooks.ishioto.rating import gain

_NUMBERS_IN_A_DAY = 1 << 32

by_place = attrgetter("place")


def place_on(day: date, number: int = 0) -> int:
    """Results count by their day, and within it by their number."""
    return day.toordinal() * _NUMBERS_IN_A_DAY + number


def day_at(place: int) -> date:
    return date.fromordinal(place // _NUMBERS_IN_A_DAY)


def number_at(place: int) -> int:
    return place % _NUMBERS_IN_A_DAY


class Start(Struct, frozen=True):
    """A member's first rating. Results before its `day` are in it already."""

    rating: int
    day: date | None = None


class Conditions(Struct, frozen=True, gc=False):
    edition: Edition
    handicap: Handicap
    value: int

    @classmethod
    def of(cls, edition: Edition, handicap: Handicap) -> "Conditions":
        return cls(edition, handicap, handicap_value(edition, handicap))


class Counted(Struct, frozen=True, gc=False):
    """A result. `began` is the place at which the game started, if others may have ended meanwhile (G8)."""

    place: int
    black: int
    white: int
    conditions: Conditions
    winner: Side
    began: int | None = None


class Step(Struct, frozen=True, gc=False, array_like=True):
    """What a result did. The two plain ratings are those that entered the formula."""

    place: int
    black: int
    winner: Side
    black_rating: int
    white_rating: int
    black_after: int
    white_after: int

    def after(self, member: int) -> int:
        return self.black_after if member == self.black else self.white_after


class Replay:
    """Each member's rating and the steps that led to it. It can go on from stored `steps`."""

    def __init__(self, starts: Mapping[int, Start], steps: Mapping[int, list[Step]] | None = None) -> None:
        self.starts: dict[int, Start] = {}
        self.ratings: dict[int, int] = {}
        self.steps: dict[int, list[Step]] = {}
        self._moves_from: dict[int, int] = {}
        for member, start in starts.items():
            self.admit(member, start, steps[member] if steps else [])

    def admit(self, member: int, start: Start, steps: list[Step]) -> None:
        self.starts[member], self.steps[member] = start, steps
        self.ratings[member] = steps[-1].after(member) if steps else start.rating
        self._moves_from[member] = place_on(start.day) if start.day else 0

    def count(self, results: Iterable[Counted]) -> list[Step]:
        """The results come in the order of their places, after all that their players have so far."""
        ratings, steps, moves_from, made = self.ratings, self.steps, self._moves_from, []
        gains: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for result in results:
            place, black, white, winner = result.place, result.black, result.white, result.winner
            black_used = black_now = ratings[black]
            white_used = white_now = ratings[white]
            if result.began is not None:
                black_used, white_used = (self.rating_at(each, result.began) for each in (black, white))
            conditions = result.conditions
            white_ahead = white_used - black_used - conditions.value
            loser_ahead = white_ahead if winner == BLACK else -white_ahead
            # The gain depends on nothing but that lead, and a long ledger repeats a few hundred of them.
            known = gains[conditions.edition.number]
            points = known.get(loser_ahead)
            if points is None:
                points = known[loser_ahead] = gain(
                    conditions.edition, black_used, white_used, conditions.value, winner
                )
            if winner != BLACK:
                points = -points
            if place >= moves_from[black]:
                ratings[black] = black_now = black_now + points
            if place >= moves_from[white]:
                ratings[white] = white_now = white_now - points
            step = Step(place, black, winner, black_used, white_used, black_now, white_now)
            steps[black].append(step)
            steps[white].append(step)
            made.append(step)
        return made

    def rating_at(self, member: int, place: int) -> int:
        steps = up_to(self.steps[member], place)
        return steps[-1].after(member) if steps else self.starts[member].rating

    def forget(self, member: int, places: Iterable[int]) -> None:
        """Keeps only the member's last step, and those that give their rating at these places."""
        steps = self.steps[member]
        needed = {len(steps), *(bisect_right(steps, place, key=by_place) for place in places)}
        self.steps[member] = [steps[count - 1] for count in sorted(needed) if count]


def up_to(steps: list[Step], place: int) -> list[Step]:
    return steps[: bisect_right(steps, place, key=by_place)]


def ratings_by_day(member: int, start: Start, steps: list[Step]) -> dict[int, int]:
    """At the end of the start's day and of each later one with a result, by its ordinal. No date is day 0."""
    first = place_on(start.day) if start.day else 0
    return {first // _NUMBERS_IN_A_DAY: start.rating} | {
        step.place // _NUMBERS_IN_A_DAY: step.black_after if step.black == member else step.white_after
        for step in steps[bisect_left(steps, first, key=by_place) :]
    }


def wins_and_losses(member: int, steps: list[Step]) -> tuple[int, int]:
    wins = [(step.black == member) == (step.winner == BLACK) for step in steps].count(True)
    return wins, len(steps) - wins


def places(ratings: Mapping[int, int]) -> dict[int, int]:
    """Each member's place in the ranking. Equal ratings share one."""
    place = places_of_ratings(Counter(ratings.values()))
    return {member: place[rating] for member, rating in ratings.items()}


def places_of_ratings(holders: Mapping[int, int]) -> dict[int, int]:
    """From how many members have each rating."""
    best_first = sorted(holders, reverse=True)
    return dict(zip(best_first, accumulate(map(holders.__getitem__, best_first), initial=1), strict=False))
