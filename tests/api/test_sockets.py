import json
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.program import WALLS, Game, Live, refused
from tests.support.server import eventually


@pytest.fixture
def game(club):
    return Game(club.member(), club.member(), size=9, clock="jikkuri")


def denial(url, **options):
    with pytest.raises(InvalidStatus) as denied:
        Live(url, **options)
    return denied.value.response.status_code, json.loads(denied.value.response.body)["error"]["code"]


def test_a_socket_sends_the_game_and_then_each_event_from_any_source(club, game):
    game.play("E5")
    sockets = [player.live(game.id) for player in (game.white, game.black, club.member())]
    assert [live.first["moves"] for live in sockets] == [["E5"]] * 3
    sockets[0].send("move", move="d5", ply=1)
    for live in sockets:
        assert live.next().items() >= {"type": "move", "move": "D5", "ply": 1, "seq": 2}.items()
    game.do(game.black, "resign")
    for live in sockets:
        finished = live.next()
        assert (finished["type"], finished["winner"]) == ("finished", "white")
        assert finished["result"]["clause"]["name"] == "resignation"


def test_a_socket_that_opens_during_play_misses_and_repeats_nothing(club, game):
    black, white, watcher = game.black.live(game.id), game.white.live(game.id), club.member()
    watchers = []
    for ply, move in enumerate(WALLS):
        mover = white if ply % 2 else black
        mover.send("move", move=move, ply=ply)
        watchers.append(watcher.live(game.id))
        assert black.until("move") == white.until("move")
    for live in watchers:
        seen = live.first["moves"]
        while len(seen) < len(WALLS):
            seen.append(live.next()["move"])
        assert seen == WALLS


def test_chat_reaches_the_players_and_an_officer_only_once_asked(club, game):
    officer = club.member(roles=["go_officer"])
    white, judge, watcher = (member.live(game.id) for member in (game.white, officer, club.member()))
    game.do(game.black, "chat", text="よろしく")
    assert white.next().items() >= {"type": "chat", "author": game.black.name, "text": "よろしく"}.items()
    game.play("pass", "pass")
    assert [watcher.next()["type"] for _ in range(4)] == ["move", "move", "counting", "mark"]
    game.do(game.black, "refer")
    game.do(game.black, "chat", text="判定を")
    game.do(game.black, "resign")
    assert judge.until("chat")["text"] == "判定を"
    assert [watcher.next()["type"] for _ in range(2)] == ["refer", "finished"]


def test_losing_the_last_socket_stops_the_clocks_and_three_minutes_allow_a_claim(club, game):
    game.play("E5", "D5")
    first, second, white = game.black.live(game.id), game.black.live(game.id), game.white.live(game.id)
    first.close()
    assert game.play("E4").now["away"] == []
    second.close()
    assert white.until("left")["side"] == "black"
    stopped = game.now["clocks"]
    club.server.pass_time(170)
    assert refused(game.white.act(game.id, "claim")) == (409, "no_right_to_claim")
    club.server.pass_time(11)
    assert game.now["clocks"] == stopped
    game.black.live(game.id)
    assert game.do(game.white, "claim")["winner"] == "white"


def test_a_return_in_time_starts_the_clocks_again(game):
    game.black.live(game.id).close()
    eventually(lambda: game.now["away"])
    assert game.black.live(game.id).first["clocks"]["black"]["running"]


@pytest.mark.parametrize(
    "message", ["", "look", "[]", "{", b"\xff", '{"type":"chat","text":"\\ud800"}', "[" * 9999]
)
def test_an_unreadable_message_is_refused_and_the_socket_goes_on(game, message):
    live = game.black.live(game.id)
    live.socket.send(message)
    assert live.next()["code"] == "invalid_request"
    live.send("move", move="E5", ply=0)
    assert live.next()["move"] == "E5"


def test_an_oversized_message_closes_the_socket(game):
    live = game.black.live(game.id)
    live.send("chat", text="x" * 70_000)
    with pytest.raises(ConnectionClosed, match="1009"):
        live.next()


def test_a_handshake_is_refused_as_a_call_is(club, game):
    own = game.black.authorization
    assert denial(f"{club.url}/api/games/{game.id}/live") == (401, "not_signed_in")
    assert denial(f"{club.url}/api/games/999999999/live", additional_headers=own) == (404, "no_such_game")
    assert denial(f"{club.url}/api/lobby", additional_headers=own) == (404, "no_such_call")


def test_a_cookie_opens_a_socket_only_from_the_club_s_own_pages(club, game):
    cookies, page = club.visitor(game.black).cookies, f"{club.url}/live/games/{game.id}"
    assert denial(page, additional_headers=cookies) == (403, "wrong_origin")
    assert denial(page, additional_headers=cookies, origin="http://127.0.0.1:1") == (403, "wrong_origin")
    assert denial(page, origin=club.url) == (401, "not_signed_in")
    assert denial(f"{club.url}/api/games/{game.id}/live", additional_headers=cookies) == (
        401,
        "not_signed_in",
    )
    live = Live(page, additional_headers=cookies, origin=club.url)
    assert len(live.first["legal"]) == 82
    live.close()


def test_a_page_is_shown_no_turn_between_the_second_pass_and_the_count(club):
    game = Game(club.member(), club.member()).play("pass")
    cookies = club.visitor(game.black).cookies
    with closing(
        Live(f"{club.url}/live/games/{game.id}", origin=club.url, additional_headers=cookies)
    ) as page:
        game.play("pass")
        while (view := page.until("view"))["ply"] < 2:
            pass
    assert view["phase"] == "counting"
