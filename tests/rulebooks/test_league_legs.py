"""The term's legs and pairings: Articles 11.2 and 11.4, and readings L5 to L7."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

import pytest

from kiin.rulebooks.postal_league.edition import FIRST_EDITION as BOOK
from kiin.rulebooks.postal_league.edition import PLANS
from kiin.rulebooks.postal_league.legs import legs, meeting, meetings, term_year

SIZES = range(2, 10)


def test_plan_a_has_two_halves():
    assert legs(BOOK, "A", 2026) == [
        (1, date(2026, 7, 1), date(2026, 12, 31)),
        (2, date(2027, 1, 1), date(2027, 6, 30)),
    ]


def test_plan_b_has_three_legs_of_four_months():
    assert legs(BOOK, "B", 2026) == [
        (1, date(2026, 7, 1), date(2026, 10, 31)),
        (2, date(2026, 11, 1), date(2027, 2, 28)),
        (3, date(2027, 3, 1), date(2027, 6, 30)),
    ]


def test_in_a_leap_year_the_29th_of_february_opens_the_third_leg():
    _, middle, last = legs(BOOK, "B", 2027)
    assert (middle.last_day, last.first_day) == (date(2028, 2, 28), date(2028, 2, 29))


@pytest.mark.parametrize("plan", PLANS)
def test_every_day_is_in_exactly_one_leg(plan):
    following = [leg for year in range(2023, 2033) for leg in legs(BOOK, plan, year)]
    assert {after.first_day - before.last_day for before, after in pairwise(following)} == {timedelta(1)}


def test_the_leagues_year_turns_on_the_first_of_july():
    days = date(2026, 6, 30), date(2026, 7, 1), date(2027, 1, 1)
    assert [term_year(BOOK, day) for day in days] == [2025, 2026, 2026]


def test_in_the_first_leg_the_higher_seed_is_sente_at_an_odd_distance():
    assert [meeting(1, 2, other).black for other in (1, 3, 4, 5)] == [1, 2, 4, 2]


@pytest.mark.parametrize("size", SIZES)
def test_everybody_meets_each_classmate_once_in_a_leg(size):
    pairs = sorted(sorted((game.black, game.white)) for game in meetings(size, 2))
    assert pairs == [[one, other] for one in range(1, size) for other in range(one + 1, size + 1)]


@pytest.mark.parametrize("size", SIZES)
def test_sides_alternate_from_leg_to_leg(size):
    first, second, third = ({(game.black, game.white) for game in meetings(size, leg)} for leg in (1, 2, 3))
    assert first == third == {(white, black) for black, white in second}


@pytest.mark.parametrize("size", SIZES)
def test_in_a_leg_everybody_is_sente_as_nearly_half_the_time_as_can_be(size):
    as_sente = Counter(game.black for game in meetings(size, 1))
    assert {as_sente[seed] for seed in range(1, size + 1)} == {(size - 1) // 2, size // 2}
