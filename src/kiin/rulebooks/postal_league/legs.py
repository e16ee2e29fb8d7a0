"""A term's legs, and who meets whom in each (Articles 11.2 and 11.4)."""

from calendar import isleap
from datetime import date, timedelta
from itertools import combinations
from typing import NamedTuple

from kiin.rulebooks.postal_league.edition import Edition, Plan


class Leg(NamedTuple):
    number: int
    first_day: date
    last_day: date


class Meeting(NamedTuple):
    """One game of a class. `black` and `white` are seeds, from 1."""

    leg: int
    black: int
    white: int


def legs(edition: Edition, plan: Plan, year: int) -> list[Leg]:
    """Of the term that starts in this year. Each leg opens on the day after the last one closes (L7)."""
    found, first_day = [], date(year, *edition.first_day)
    for number, day in enumerate(edition.last_days[plan], 1):
        last_day = date(year + (day < edition.first_day), *day)
        if day == (2, 28) and edition.leap_day == "closes" and isleap(last_day.year):
            last_day = last_day.replace(day=29)
        found.append(Leg(number, first_day, last_day))
        first_day = last_day + timedelta(days=1)
    return found


def term_year(edition: Edition, day: date) -> int:
    """The year in which the term that holds this day starts."""
    return day.year - ((day.month, day.day) < edition.first_day)


def meeting(leg: int, seed: int, other: int) -> Meeting:
    """In the first leg the higher seed is sente at an odd distance. Sides then alternate (L6)."""
    higher, lower = sorted((seed, other))
    return Meeting(leg, higher, lower) if (lower - higher + leg) % 2 == 0 else Meeting(leg, lower, higher)


def meetings(size: int, leg: int) -> list[Meeting]:
    """A round robin of the class (L5)."""
    return [meeting(leg, *pair) for pair in combinations(range(1, size + 1), 2)]
