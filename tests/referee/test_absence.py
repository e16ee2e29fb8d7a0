import pytest

from kiin.referee import commands as c
from kiin.referee import events as e
from kiin.referee.clock import SECOND
from kiin.referee.timing import next_deadline
from kiin.rulebooks.ishioto import clauses
from tests.support.refereed import Game, counting

LEAVES, RETURNS = c.Disconnect("white"), c.Connect("white")


def live():
    """Black is to move, with 1,860 seconds in hand."""
    return Game("jikkuri").connect().play("E5 C3")


def seconds_in_hand(game):
    return (next_deadline(game.state) - 1 - game.now) / SECOND


def after_absences(*lengths):
    game = live()
    for seconds in lengths:
        game.do(LEAVES).wait(seconds).do(RETURNS)
    return game


@pytest.mark.parametrize("side", ["black", "white"])
def test_g14_the_clocks_stand_while_either_player_is_away(side):
    game = live().wait(10).do(c.Disconnect(side))
    assert next_deadline(game.state) is None
    assert seconds_in_hand(game.wait(170).do(c.Connect(side))) == 1850


def test_g14_the_waiting_player_may_claim_after_180_seconds_and_no_sooner():
    game = live().do(LEAVES).wait(179, ms=999)
    assert game.refusal(c.Claim("black")).code == "no_right_to_claim"
    assert game.wait(ms=1).do(c.Claim("black")).result == ("black", "win_claimed")
    ruling = game.state.outcome.ruling
    assert (ruling.clause, ruling.readings) == (clauses.DISCONNECTION, ("G14",))


def test_the_absent_player_gains_no_right():
    assert live().do(LEAVES).wait(600).refusal(c.Claim("white")).code == "no_right_to_claim"


def test_g14_the_win_is_never_automatic():
    assert live().do(LEAVES).wait(10**7).do(c.Expire()).result is None


def test_a_return_in_time_starts_the_180_seconds_afresh():
    game = after_absences(179).do(LEAVES)
    assert not game.wait(179).may_claim("black")
    assert game.wait(1).may_claim("black")


def test_g14_absences_that_add_up_to_540_seconds_give_the_right():
    game = after_absences(170, 170, 170).do(LEAVES)
    assert not game.wait(29, ms=999).may_claim("black")
    assert game.wait(ms=1).may_claim("black")


def test_each_player_has_their_own_540_seconds():
    assert not after_absences(170, 170, 170).do(c.Disconnect("black")).wait(179).may_claim("white")


def test_g14_a_late_return_does_not_cancel_the_right():
    game = live().play("G7").do(LEAVES).wait(180).do(RETURNS).play("C7").wait(5)
    assert game.do(c.Claim("black")).result == ("black", "win_claimed")


@pytest.mark.parametrize(
    "command", [c.Mark("white", ("B2",)), c.Accept("white", ()), c.Resume("white"), c.Refer("white")]
)
def test_nothing_that_a_late_player_does_in_the_count_cancels_the_right(command):
    game = counting().connect().do(LEAVES).wait(180).do(RETURNS, command)
    assert game.do(c.Claim("black")).result == ("black", "win_claimed")


def test_g14_playing_on_waives_the_right():
    assert after_absences(180).play("G7").refusal(c.Claim("black")).code == "no_right_to_claim"


@pytest.mark.parametrize(
    "command", [c.Mark("black", ("B2",)), c.Accept("black", ()), c.Resume("black"), c.Refer("black")]
)
def test_taking_part_in_the_count_waives_the_right(command):
    game = counting().connect().do(LEAVES).wait(180).do(RETURNS)
    assert game.may_claim("black")
    assert not game.do(command).may_claim("black")


def test_chat_does_not_waive_the_right():
    assert after_absences(180).do(c.Say("Aki", "welcome back")).may_claim("black")


def test_after_a_waiver_an_opponent_who_stays_away_has_another_180_seconds():
    game = live().do(LEAVES).wait(200).play("G7")
    assert not game.wait(179).may_claim("black")
    assert game.wait(1).may_claim("black")


def test_a_move_made_while_waiting_does_not_lengthen_the_wait():
    assert live().do(LEAVES).wait(100).play("G7").wait(80).may_claim("black")


def test_g14_with_both_away_no_time_runs_and_no_right_accrues():
    game = live().do(LEAVES).wait(100).do(c.Disconnect("black")).wait(9999).do(c.Connect("black"))
    assert not game.wait(79).may_claim("black")
    assert not game.may_claim("white")
    assert game.wait(1).may_claim("black")
    assert seconds_in_hand(game.do(RETURNS)) == 1860


def test_g14_an_outage_costs_nobody_time_and_the_game_waits_for_both():
    game = live().wait(10)
    stopped_at = game.now
    game.wait(9999).do(c.Interrupt(stopped_at)).wait(9999).do(c.Expire()).connect()
    assert (seconds_in_hand(game), game.may_claim("black"), game.may_claim("white")) == (1850, False, False)


def test_an_outage_adds_nothing_to_an_absence():
    game = live().do(LEAVES).wait(100)
    stopped_at = game.now
    game.wait(9999).do(c.Interrupt(stopped_at), c.Connect("black"))
    assert not game.wait(79).may_claim("black")
    assert game.wait(1).may_claim("black")


def test_a_right_gained_before_an_outage_outlasts_it():
    game = live().do(LEAVES).wait(180)
    stopped_at = game.now
    assert game.wait(9999).do(c.Interrupt(stopped_at)).connect().may_claim("black")


def test_players_without_connections_lose_no_time_to_an_outage():
    game = Game("jikkuri").play("E5 C3").wait(10)
    stopped_at = game.now
    assert seconds_in_hand(game.wait(9999).do(c.Interrupt(stopped_at))) == 1850


def test_time_that_ran_out_before_an_outage_still_loses():
    game = live().wait(1861)
    stopped_at = game.now
    assert game.wait(9999).do(c.Interrupt(stopped_at)).result == ("white", "lost_on_time")


def test_leaving_after_the_time_has_run_out_does_not_save_the_game():
    assert live().wait(1861).do(c.Disconnect("black")).result == ("white", "lost_on_time")


def test_g14_absence_means_nothing_in_a_correspondence_game():
    game = Game("correspondence").connect().play("E5 C3").do(LEAVES).wait(10**7)
    assert game.refusal(c.Claim("black")).code == "no_right_to_claim"


def test_g14_a_player_who_never_connected_is_not_away_and_their_clock_runs():
    game = Game("jikkuri").do(c.Connect("black")).play("E5 C3 G7").do(LEAVES).wait(600)
    assert (seconds_in_hand(game), game.may_claim("black")) == (1260, False)


def test_a_player_cannot_stop_the_clocks_by_leaving_and_play_on_without_a_connection():
    game = live().do(c.Disconnect("black")).wait(100).play("G7 C7").wait(600)
    assert (seconds_in_hand(game), game.may_claim("white")) == (1260, False)


def test_g14_absence_counts_during_the_count():
    game = counting().connect().do(LEAVES).wait(180)
    assert game.do(c.Claim("black")).result == ("black", "win_claimed")


def test_g12_the_players_are_free_to_leave_once_the_count_is_referred():
    game = counting().connect().do(LEAVES).wait(100).do(c.Refer("black"), c.Disconnect("black")).wait(9999)
    assert (game.may_claim("black"), game.may_claim("white")) == (False, False)


BOTH_WAYS = pytest.mark.parametrize(("absent", "waiting"), [("black", "white"), ("white", "black")])


@BOTH_WAYS
def test_g14_either_side_may_be_the_one_who_waits(absent, waiting):
    game = live().do(c.Disconnect(absent)).wait(179, ms=999)
    assert not game.may_claim(waiting)
    assert game.wait(ms=1).do(c.Claim(waiting)).result == (waiting, "win_claimed")


def test_after_a_waiver_the_180_seconds_start_from_nothing():
    assert not live().do(LEAVES).wait(200).play("G7").wait(179, ms=999).may_claim("black")


def test_a_right_to_claim_ends_with_the_game():
    game = after_absences(180).do(c.Resign("white"))
    assert (game.may_claim("black"), game.may_claim("white")) == (False, False)


def test_a_connection_that_died_silently_is_away_from_when_it_was_last_heard():
    game = live().wait(10)
    heard = game.now
    assert seconds_in_hand(game.wait(50).do(c.Disconnect("black", heard), c.Connect("black"))) == 1850


def test_a_player_is_not_away_from_before_the_last_event():
    game = live().wait(10).play("G7")
    assert game.do(c.Disconnect("white", game.now - 5000)).events[-1] == e.Left(game.now, "white")


def test_a_player_who_comes_back_without_a_connection_has_none_to_lose():
    game = live().do(c.Disconnect("black")).play("G7")
    assert game.state.black.presence == "unseen"


@BOTH_WAYS
def test_each_player_s_first_connection_is_noted(absent, waiting):
    assert Game().do(c.Connect(waiting), c.Connect(absent)).state.seat(absent).presence == "connected"


@BOTH_WAYS
def test_a_player_who_kept_their_connection_through_an_outage_is_not_away(absent, waiting):
    game = live()
    state = game.do(c.Interrupt(game.now, present=(waiting,))).state
    assert (state.seat(waiting).presence, state.seat(absent).presence) == ("connected", "away")


@pytest.mark.parametrize("side", ["black", "white"])
def test_an_outage_during_the_count_cuts_off_only_the_one_who_was_connected(side):
    game = counting().do(c.Connect(side))
    state = game.do(c.Interrupt(game.now)).state
    assert [each for each in ("black", "white") if state.seat(each).presence == "away"] == [side]


def test_an_outage_adds_nothing_to_an_absence_that_a_player_without_a_connection_waits_on():
    game = counting().do(RETURNS, LEAVES).wait(100)
    stopped_at = game.now
    assert not game.wait(9999).do(c.Interrupt(stopped_at)).may_claim("black")


def test_an_outage_leaves_no_event_in_a_game_that_both_have_left():
    game = live().do(LEAVES, c.Disconnect("black"))
    assert isinstance(game.do(c.Interrupt(game.now)).events[-1], e.Left)
