"""Ratings as a fold over results. Every figure is worked by the book's formula, 12 + gap × 0.03."""

from datetime import date

import pytest
from msgspec.structs import replace

from kiin.rulebooks.ishioto.edition import FIRST_EDITION as BOOK
from kiin.rulebooks.ishioto.handicap import Handicap
from kiin.rulebooks.ishioto.overlaps import begun, overlaps_in
from kiin.rulebooks.ishioto.replay import (
    Conditions,
    Counted,
    Replay,
    Start,
    day_at,
    number_at,
    place_on,
    places,
    wins_and_losses,
)

DAY = date(2026, 7, 1)
EVEN = Conditions.of(BOOK, Handicap(0, 6.5))
A, B, C = 1, 2, 3
STARTS = {A: Start(1700), B: Start(1600), C: Start(1609)}


def won(number, black, white, winner="black", **facts):
    return Counted(place_on(DAY, number), black, white, EVEN, winner, **facts)


def replayed(*results, starts=STARTS, steps=None):
    replay = Replay(starts, steps)
    replay.count(results)
    return replay


def test_a_place_keeps_its_day_and_its_number_and_orders_by_both():
    place = place_on(DAY, 1_000_000)
    assert (day_at(place), number_at(place)) == (DAY, 1_000_000)
    assert place_on(DAY) < place_on(DAY, 1) < place < place_on(date(2026, 7, 2))


@pytest.mark.parametrize("stored", [[won(1, A, B)], [won(1, B, A, "white")]])
def test_a_replay_goes_on_from_stored_steps(stored):
    assert replayed(won(2, A, C), steps=replayed(*stored).steps).ratings == {A: 1718, B: 1591, C: 1600}


def test_it_is_the_last_stored_step_that_gives_the_rating():
    whole = replayed(won(1, A, B), won(2, A, C), won(3, C, A))
    assert Replay(STARTS, whole.steps).ratings == whole.ratings == {A: 1702, B: 1591, C: 1616}
    ratings = [whole.rating_at(A, place_on(DAY, number)) for number in range(4)]
    assert ratings == [1700, 1709, 1718, 1702]


@pytest.mark.parametrize("game", [won(0, A, B), won(0, B, A, "white")])
@pytest.mark.parametrize(("day", "rating"), [(DAY, 1709), (date(2026, 7, 2), 1700)])
def test_a_result_before_a_member_s_first_day_moves_only_the_opponent(game, day, rating):
    ratings = replayed(game, starts={A: Start(1700, day), B: Start(1600)}).ratings
    assert ratings == {A: rating, B: 1591}


def test_g8_a_game_is_rated_on_the_ratings_at_its_start_and_added_to_the_present_ones():
    replay = replayed(won(1, A, C), won(2, B, A, began=place_on(DAY, 0)))
    last = replay.steps[B][-1]
    assert (last.black_rating, last.white_rating, replay.ratings[B], replay.ratings[A]) == (
        1600,
        1700,
        1615,
        1694,
    )


def test_the_same_gap_gains_differently_under_another_edition():
    generous = Conditions.of(replace(BOOK, number=2, base_gain=20), EVEN.handicap)
    starts = dict.fromkeys(range(4), Start(2000))
    ratings = replayed(won(1, 0, 1), replace(won(2, 2, 3), conditions=generous), starts=starts).ratings
    assert (ratings[0], ratings[2]) == (2012, 2020)


def test_wins_and_losses_are_counted_on_either_side():
    steps = replayed(won(1, A, B), won(2, B, A, "white"), won(3, B, A)).steps
    assert (wins_and_losses(A, steps[A]), wins_and_losses(B, steps[B])) == ((2, 1), (1, 2))


def test_equal_ratings_share_a_place_and_the_next_is_skipped():
    assert places({1: 1500, 2: 2000, 3: 1800, 4: 1800}) == {2: 1, 3: 2, 4: 2, 1: 4}


def test_g8_a_game_s_start_is_told_as_the_number_of_its_players_results_meanwhile_and_back():
    others = [won(2, A, C), won(4, A, B), won(5, C, 4), won(6, B, C), won(7, C, A), won(8, B, A)]
    late, prompt = won(10, A, B, began=place_on(DAY, 5)), won(12, A, B, began=place_on(DAY, 10))
    assert overlaps_in([*others, late, prompt]) == {late.place: 3}
    assert list(begun([*others, replace(late, began=None)], {late.place: 3})) == [late]
    assert list(begun(others, {others[0].place: 1})) == []
