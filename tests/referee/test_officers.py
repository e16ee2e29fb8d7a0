"""Results and moves that an officer enters, and results that an officer sets aside."""

import pytest

from kiin.referee import commands as c
from kiin.referee import events as e
from kiin.referee.state import Outcome, Played
from kiin.rulings import Ruling
from tests.support.refereed import START, Shogi

END = START + 60_000
FORFEIT = Outcome("white", Ruling("called_off"))


def resigned():
    return Shogi("postal", ends_at=END).play("7g7f").wait(5).do(c.Resign("white"))


def test_an_officer_s_result_ends_the_game_when_it_is_entered():
    game = Shogi().play("7g7f").wait(5).do(c.Rule(FORFEIT))
    assert game.events[-1] == e.Finished(START + 5000, FORFEIT)
    assert game.refusal(c.Rule(FORFEIT)).code == "game_over"


def test_a_move_entered_for_a_player_keeps_its_time_and_the_officer_s_note():
    note = Ruling("by_fax")
    game = Shogi().wait(5).do(c.Move("black", "7g7f", 0, note))
    assert game.state.moves == (Played("black", "7g7f", START + 5000, note),)


@pytest.mark.parametrize(("seconds", "at"), [(3, START + 8000), (-3, START + 5000)])
def test_a_result_is_replaced_by_appending_and_never_dated_before_the_last_event(seconds, at):
    game = resigned().wait(seconds).do(c.Overrule(FORFEIT))
    assert game.events[-2:] == [e.Reopened(at), e.Finished(at, FORFEIT)]
    assert game.state.outcome == FORFEIT


def test_a_result_set_aside_lets_the_game_go_on():
    game = resigned().do(c.Overrule(None))
    assert game.result is None
    assert len(game.play("3c3d").state.moves) == 2


def test_a_result_set_aside_after_the_deadline_leaves_the_game_unfinished():
    assert resigned().wait(60).do(c.Overrule(None)).result == (None, "unfinished")
