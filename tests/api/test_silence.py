"""A page that has gone silent, and whatever else happens to its game before that is found out."""

from types import SimpleNamespace

import pytest

from kiin.live.visit import _may_change
from kiin.referee import commands as c
from kiin.referee.timing import next_deadline
from kiin.rulings import Refused
from kiin.services import crew, games, play, presence
from kiin.services.store import log
from tests.api.test_connections import THIRTY_SECONDS, page_socket
from tests.support.program import Game
from tests.support.server import eventually


@pytest.fixture
def vouched(monkeypatch):
    """As once the server has stored a beat past the deadline."""
    monkeypatch.setattr(crew, "may_hold_a_move", lambda game_id, deadline: False)


@pytest.fixture
def game(club):
    return Game(club.member(), club.member(), clock=THIRTY_SECONDS).play("Q16", "D4")


def test_neither_a_spectator_nor_the_opponent_s_reload_flags_a_silent_page_and_its_player_may_return(
    club, game
):
    visitor, spectator = club.visitor(game.black), club.member()
    silent = page_socket(club, visitor, game)
    club.server.pass_time(31)
    assert spectator.live(game.id).first["phase"] == "playing"
    assert game.white.live(game.id).first["phase"] == "playing"
    back = page_socket(club, visitor, game)
    assert (game.now["phase"], game.now["away"]) == ("playing", [])
    assert game.now["clocks"]["black"]["to_move"] > 20
    silent.close(), back.close()


def test_a_player_s_own_late_move_is_late_though_their_page_is_silent(club, game, vouched):
    deadline = next_deadline(games.read(game.id).state)
    page = SimpleNamespace(heard_at=deadline - 1000, is_page=True)
    with presence.seated(game.id, game.black.id, page), pytest.raises(Refused, match="time_is_up"):
        club.change(lambda: play.apply(log.current(game.id), c.Move("black", "C3", 2), deadline))


def test_a_unit_queued_before_a_lost_page_s_leaving_does_not_flag_it(club, game, vouched):
    deadline = next_deadline(games.read(game.id).state)
    with presence.lost(game.id, game.black.id, deadline - 1000):
        match = club.change(lambda: play.apply(log.current(game.id), c.Expire(), deadline))
    assert match.state.phase == "playing"


def test_an_outage_adds_nothing_to_a_game_that_both_have_left(club, game):
    for player in (game.black, game.white):
        player.live(game.id).close()
    eventually(lambda: len(game.now["away"]) == 2)
    before = games.read(game.id)
    at = before.state.at
    after = club.change(lambda: play.apply(log.current(game.id), c.Interrupt(at + 1), at + 2))
    assert after.length == before.length


def test_a_game_that_a_visit_cannot_change_is_watched_without_the_writer(club):
    players = club.member(), club.member()
    timed, slow, over = (Game(*players, clock=each) for each in ("hayago", "correspondence", "hayago"))
    over.do(over.black, "resign")
    assert [_may_change(games.read(each.id)) for each in (timed, slow, over)] == [True, False, False]
    live = club.member().live(slow.id)
    slow.play("Q16")
    assert live.next()["move"] == "Q16"
