"""Flags for silence and lateness: Articles 17.1 and 17.2, and readings L17 and L18."""

import random
from datetime import date, timedelta

from kiin.rulebooks.postal_league import last_days
from kiin.rulebooks.postal_league.edition import FIRST_EDITION as BOOK
from kiin.rulebooks.postal_league.silence import Pause, Turn, counted_days, flags, silences_cut_off
from tests.support.cited import told

TO_ONE, TO_ALL, LATE = "silent_to_one", "silent_to_all", "habitually_late"


def day(number):
    return date(2026, 7, 1) + timedelta(number)


def waiting(game, since):
    return Turn(game, day(since))


def answered(game, since, on):
    return Turn(game, day(since), day(on), is_answered=True)


def pause(first, last):
    return Pause(day(first), day(last))


def raised(turns, on, pauses=()):
    return {flag.ruling.code: flag for flag in flags(BOOK, turns, pauses, day(on))}


def test_a_turn_that_has_stood_ten_days_is_flagged_and_the_day_of_receipt_is_not_one():
    assert set(raised([waiting(1, 0)], on=9)) == set()
    assert set(raised([waiting(1, 0)], on=10)) == {TO_ONE}


def test_moving_elsewhere_does_not_excuse_ten_days_in_one_game():
    assert set(raised([waiting(1, 0), answered(2, 8, 9)], on=10)) == {TO_ONE}


def test_seven_days_with_two_opponents_waiting_are_flagged():
    assert set(raised([waiting(1, 0), waiting(2, 0)], on=6)) == set()
    assert set(raised([waiting(1, 0), waiting(2, 0)], on=7)) == {TO_ALL}


def test_both_opponents_must_have_waited_the_seven_days():
    assert set(raised([waiting(1, 0), waiting(2, 1)], on=7)) == set()


def test_a_move_in_any_game_starts_the_seven_days_again():
    turns = [waiting(1, 0), waiting(2, 0), answered(3, 0, 2)]
    assert set(raised(turns, on=8)) == set()
    assert set(raised(turns, on=9)) == {TO_ALL}


def test_a_game_that_ended_without_the_players_move_is_no_sign_of_life():
    assert set(raised([waiting(1, 0), waiting(2, 0), Turn(3, day(0), day(5))], on=7)) == {TO_ALL}


def test_the_days_of_an_approved_pause_are_not_counted():
    assert set(raised([waiting(1, 0)], on=14, pauses=[pause(3, 7)])) == set()
    assert set(raised([waiting(1, 0)], on=15, pauses=[pause(3, 7)])) == {TO_ONE}


def test_a_reply_clears_the_flag_for_silence():
    assert set(raised([answered(1, 0, 12)], on=12)) == set()


def test_three_late_replies_are_habitual_lateness_and_two_are_not():
    late = [answered(1, 0, 10), answered(1, 12, 22), answered(2, 30, 40)]
    assert set(raised(late[:2], on=50)) == set()
    assert [wait.turn for wait in raised(late, on=50)[LATE].evidence] == late


def test_a_reply_after_nine_days_is_not_late():
    assert set(raised([answered(1, start, start + 9) for start in (0, 20, 40)], on=50)) == set()


def test_late_replies_that_overlap_are_one_episode():
    chain = [answered(1, 0, 10), answered(2, 8, 20), answered(3, 18, 30)]
    inside = [answered(1, 0, 60), answered(2, 5, 15), answered(2, 20, 30), answered(2, 40, 50)]
    assert raised(chain, on=70) == raised(inside, on=70) == {}


def test_a_reply_delayed_by_a_pause_is_not_late():
    late = [answered(1, start, start + 10) for start in (0, 20, 40)]
    assert set(raised(late, on=50, pauses=[pause(25, 25)])) == set()


def test_a_flag_gives_its_clause_and_the_games_that_wait():
    flag = raised([waiting(1, 0), waiting(2, 9)], on=12)[TO_ONE]
    assert flag.ruling.clause.name == "17.1"
    assert [(wait.turn.game, wait.days) for wait in flag.evidence] == [(1, 12)]


def test_however_pauses_overlap_each_day_is_left_out_once():
    chance = random.Random(1)
    for _ in range(500):
        began, until = sorted(chance.choices(range(30), k=2))
        spans = [sorted(chance.choices(range(30), k=2)) for _ in range(chance.randint(0, 3))]
        days = set(range(began + 1, until + 1)).difference(*(range(first, last + 1) for first, last in spans))
        assert counted_days(day(began), day(until), [pause(*span) for span in spans]) == len(days)


def test_each_flag_gives_its_reading_its_figures_and_the_start_of_its_latest_wait():
    late = [answered(3, 20, 30), answered(1, 0, 10), answered(2, 10, 20)]
    found = raised([*late, waiting(1, 40), waiting(2, 44)], on=52)
    assert [(*told(flag.ruling), flag.since) for flag in found.values()] == [
        ("silent_to_all [postal 17.1 L17]", {"days": 7, "count": 2}, day(44)),
        ("silent_to_one [postal 17.1 L17]", {"days": 12}, day(40)),
        ("habitually_late [postal 17.2 L17]", {"count": 4, "days": 10}, day(40)),
    ]


def test_the_silences_that_stood_when_a_leg_ended_are_kept():
    cut_off, late = Turn(1, day(60), day(72)), [answered(2, start, start + 10) for start in (0, 15, 30)]
    others = [answered(2, 50, 72), Turn(3, day(40), day(70)), waiting(4, 73), answered(5, 73, 90)]
    [flag] = silences_cut_off(BOOK, [*late, cut_off, *others], [], day(72))
    assert (flag.ruling.code, flag.evidence) == (TO_ONE, ((cut_off, 12),))
    assert silences_cut_off(BOOK, [cut_off], [pause(61, 63)], day(72)) == []


def test_a_move_on_a_leg_s_last_day_is_a_sign_of_life_and_one_in_the_next_leg_is_not():
    cut_off = [Turn(game, day(0), day(8)) for game in (1, 2)]
    assert silences_cut_off(BOOK, [*cut_off, answered(3, 7, 8)], [], day(8)) == []
    [flag] = silences_cut_off(BOOK, [*cut_off, answered(3, 9, 9)], [], day(8))
    assert flag.ruling.code == TO_ALL


def test_the_last_safe_day_is_the_ninth_for_one_game_and_the_sixth_for_all_and_a_pause_puts_it_back():
    both = [answered(3, 0, 1), waiting(1, 2), waiting(2, 2)]
    assert (last_days.for_one(BOOK, both[1], []), last_days.for_all(BOOK, both, [])) == (day(11), day(8))
    away = [pause(3, 4)]
    assert (last_days.for_one(BOOK, both[1], away), last_days.for_all(BOOK, both, away)) == (day(13), day(10))
    assert last_days.for_all(BOOK, both[:2], []) is None
