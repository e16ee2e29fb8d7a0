"""A game whose terms have a last moment."""

from functools import reduce

import pytest

from kiin.catalogue import new_game
from kiin.referee import commands as c
from kiin.referee import events as e
from kiin.referee.evolve import evolve
from tests.support.refereed import START, Shogi

END = START + 1_000_000
MATE_IN_ONE = "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a"


def at(moment, game):
    game.now = moment
    return game


def league_game():
    return Shogi("postal", ends_at=END).play(MATE_IN_ONE)


def test_the_game_is_cut_off_at_its_last_moment_and_not_before():
    game = league_game()
    assert at(END - 1, game).do(c.Expire()).result is None
    assert at(END, game).do(c.Expire()).result == (None, "unfinished")


def test_a_cut_off_noticed_late_is_dated_at_the_deadline_and_happens_once():
    game = at(END + 86_400_000, league_game()).do(c.Expire(), c.Expire(), c.Connect("black"))
    assert [event.at for event in game.events if isinstance(event, e.Finished)] == [END]


@pytest.mark.parametrize("is_cut_off_first", [False, True])
@pytest.mark.parametrize("command", [c.Move("black", "G*5b", 6), c.Resign("white")])
def test_what_arrives_at_the_deadline_is_refused(command, is_cut_off_first):
    game = at(END, league_game())
    if is_cut_off_first:
        game.do(c.Expire())
    assert game.refusal(command).code == "past_the_deadline"


@pytest.mark.parametrize(
    ("command", "result", "moves"),
    [
        (c.Move("black", "G*5b", 6), ("black", "checkmated"), 7),
        (c.Move("black", "2g2f", 6), (None, "unfinished"), 7),
        (c.Resign("black"), ("white", "shogi_resigned"), 6),
    ],
)
def test_what_arrives_in_time_has_one_outcome_whichever_is_read_first(command, result, moves):
    read_first = at(END, at(END - 1, league_game()).do(command)).do(c.Expire())
    read_second = at(END - 1, at(END, league_game()).do(c.Expire())).do(command)
    for game in (read_first, read_second):
        assert (game.result, len(game.state.moves)) == (result, moves)


def test_a_reopening_is_appended_and_replays_to_the_same_state():
    game = at(END, league_game()).do(c.Expire())
    at(END - 1, game).play("2g2f")
    assert [type(event) for event in game.events[-4:]] == [e.Finished, e.Reopened, e.Moved, e.Finished]
    replayed = reduce(evolve, game.events, new_game(game.terms))
    assert (replayed.outcome, replayed.moves, replayed.seq) == (game.state.outcome, game.state.moves, 10)


def test_an_illegal_move_does_not_reopen_the_game():
    game = at(END - 1, at(END, league_game()).do(c.Expire()))
    assert game.refusal(c.Move("black", "P*5e", 6)).code == "two_pawns"


def test_a_game_decided_on_the_board_is_neither_cut_off_nor_reopened():
    game = at(END, league_game().play("G*5b")).do(c.Expire())
    assert game.result == ("black", "checkmated")
    assert at(END - 1, game).refusal(c.Resign("black")).code == "game_over"


@pytest.mark.parametrize("is_cut_off_first", [False, True])
def test_an_extended_game_goes_on_until_its_new_last_moment(is_cut_off_first):
    game = at(END, league_game())
    if is_cut_off_first:
        game.do(c.Expire())
    game.do(c.Extend(END + 500))
    assert at(END + 499, game).play("2g2f").do(c.Expire()).result is None
    assert at(END + 500, game).do(c.Expire()).result == (None, "unfinished")
    assert reduce(evolve, game.events, new_game(game.terms)).terms.ends_at == END + 500


def test_a_game_that_its_players_ended_is_not_extended():
    assert league_game().do(c.Resign("white")).refusal(c.Extend(END + 500)).code == "game_over"


def test_extending_a_running_game_reopens_nothing():
    assert league_game().do(c.Extend(END + 500)).events[-1] == e.Extended(START, END + 500)
