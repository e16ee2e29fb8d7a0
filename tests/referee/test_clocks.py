import pytest

from kiin.referee import commands as c
from kiin.referee.clock import MINUTE, SECOND, Clock, TimeControl
from kiin.referee.timing import next_deadline
from kiin.rulebooks.ishioto import clauses
from tests.support.refereed import START, Game, counting


@pytest.mark.parametrize(("seconds", "left"), [(30, 10), (31, 9), (90, 9), (91, 8), (630, 0)])
def test_g9_overrunning_byoyomi_spends_reserves_one_by_one(seconds, left):
    game = Game("hayago").wait(seconds).play("E5")
    assert (game.state.black.clock, game.state.white.clock) == (Clock(0, left), Clock(0, 10))


@pytest.mark.parametrize(("seconds", "left"), [(30, 9), (90, 8), (570, 0)])
def test_one_millisecond_over_starts_the_next_reserve(seconds, left):
    assert Game("hayago").wait(seconds, ms=1).play("E5").state.black.clock.reserves == left


def test_g9_a_move_of_631_seconds_loses():
    game = Game("hayago").play("E5 C3").wait(631)
    assert game.refusal(game.move("G7")).code == "time_is_up"
    assert game.do(c.Expire()).result == ("white", "lost_on_time")
    ruling = game.state.outcome.ruling
    assert (ruling.clause, ruling.readings) == (clauses.TIME_LOSS, ("G9",))


@pytest.mark.parametrize(
    ("clock", "limit"), [("hayago", 630), ("jikkuri", 1860), (TimeControl(5 * MINUTE, 30 * SECOND, 2), 450)]
)
def test_exactly_on_the_limit_is_in_time_and_a_millisecond_more_is_not(clock, limit):
    game = Game(clock).play("E5 C3 G7")
    assert next_deadline(game.state) == START + limit * SECOND + 1
    assert game.wait(limit).do(c.Expire()).result is None
    assert game.wait(ms=1).do(c.Expire()).result == ("black", "lost_on_time")


def test_a_single_millisecond_is_charged():
    assert Game("jikkuri").wait(ms=1).play("E5").state.black.clock.main == 30 * MINUTE - 1


def test_what_is_left_of_a_reserve_is_lost():
    game = Game("hayago").wait(31).play("E5 C3").wait(31).play("G7")
    assert game.state.black.clock.reserves == 8


def test_main_time_is_spent_first_and_only_by_the_side_to_move():
    game = Game("jikkuri").wait(100).play("E5").wait(7).play("C3").wait(20).play("G7")
    assert (game.state.black.clock.main, game.state.white.clock.main) == (1680 * SECOND, 1793 * SECOND)


def test_after_main_time_each_move_has_fresh_byoyomi():
    game = Game("jikkuri").wait(1860).play("E5 C3").wait(60).play("G7 C7").wait(60).play("G3 C5")
    assert (game.state.black.clock, next_deadline(game.state)) == (Clock(0, 0), game.now + MINUTE + 1)


def test_reserves_are_untouched_until_main_time_and_byoyomi_are_both_gone():
    clock = TimeControl(5 * MINUTE, 30 * SECOND, 2)
    assert Game(clock).wait(330).play("E5").state.black.clock == Clock(0, 2)
    assert Game(clock).wait(331).play("E5").state.black.clock == Clock(0, 1)


def test_in_a_handicap_game_whites_clock_runs_first():
    game = Game("hayago", stones=2).wait(31).play("E5")
    assert (game.state.black.clock.reserves, game.state.white.clock.reserves) == (10, 9)


@pytest.mark.parametrize("command", [c.Resign("white"), c.Offer("black"), c.Claim("black")])
def test_nothing_but_the_loss_on_time_can_follow_an_overrun(command):
    ruling = Game().play("E5 C3").wait(631).refusal(command)
    assert (ruling.code, ruling.facts) == ("time_is_up", {"side": "black"})


def test_chat_and_offers_do_not_move_the_deadline():
    game = Game().play("E5 C3")
    deadline = next_deadline(game.state)
    game.wait(100).do(c.Say("Aki", "hello"), c.Offer("black")).wait(100).do(c.Decline("white"))
    assert next_deadline(game.state) == deadline


def test_no_clock_runs_during_counting_and_resuming_starts_a_fresh_turn():
    game = counting()
    assert next_deadline(game.state) is None
    game.wait(10_000).do(c.Resume("black"))
    assert next_deadline(game.state) == game.now + 630 * SECOND + 1


def test_a_system_clock_set_back_gives_nobody_time():
    game = Game("jikkuri").wait(-50).play("E5")
    assert game.state.black.clock.main == 30 * MINUTE


def test_a_correspondence_game_has_no_deadline():
    game = Game("correspondence").play("E5 C3").wait(10**8).do(c.Expire()).play("G7")
    assert (game.result, next_deadline(game.state)) == (None, None)
