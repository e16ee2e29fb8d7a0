"""Connections that are revoked, fall silent, lag or stop short."""

import asyncio
import gc
import socket
import time
import weakref
from unittest.mock import Mock

import pytest
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.exceptions import ConnectionClosed

from kiin.live.socket import Socket
from kiin.services import credentials, play
from kiin.services.actions import Move
from kiin.site.connections import WebSocket
from kiin.storage.models import ApiToken, Member
from tests.support.program import Game, Live, Program
from tests.support.server import eventually

THIRTY_SECONDS = {"byoyomi": 30}


def page_socket(club, visitor, game):
    return Live(f"{club.url}/live/games/{game.id}", origin=club.url, additional_headers=visitor.cookies)


def closing_code(live):
    with pytest.raises(ConnectionClosed) as closed:
        live.until("nothing")
    return closed.value.rcvd.code


def test_revoking_a_token_closes_its_sockets_and_no_others(club):
    game = Game(club.member(), club.member())
    revoked, token_id = game.black.live(game.id), ApiToken.objects.get(member=game.black.id).id
    [token] = credentials.issue_tokens([Member.objects.get(id=game.black.id)])
    other = Program(club.url, game.black.name, token)
    kept = other.live(game.id)
    club.visitor(game.black).post(f"/account/tokens/{token_id}/revoke")
    assert closing_code(revoked) == 1008
    kept.send("move", move="Q16", ply=0)
    assert kept.next()["move"] == "Q16"
    other.close()


def test_signing_out_closes_the_page_s_sockets(club):
    game = Game(club.member(), club.member())
    live = page_socket(club, visitor := club.visitor(game.black), game)
    visitor.post("/sign-out")
    assert closing_code(live) == 1008


def test_a_page_that_falls_silent_just_before_its_deadline_is_away_and_has_not_lost(club):
    game = Game(club.member(), club.member(), clock=THIRTY_SECONDS).play("Q16", "D4")
    visitor = club.visitor(game.black)
    club.server.pass_time(25)
    page_socket(club, visitor, game)
    eventually(lambda: game.now["away"] or game.now["winner"])
    assert (game.now["away"], game.now["winner"]) == (["black"], None)
    assert game.now["clocks"]["black"]["to_move"] > 1


def test_a_page_that_answers_loses_on_time(club):
    game = Game(club.member(), club.member(), clock=THIRTY_SECONDS).play("Q16", "D4")
    live = page_socket(club, club.visitor(game.black), game)
    club.server.pass_time(31)
    live.until("ping")
    live.socket.send("pong")
    assert eventually(lambda: game.now["result"])["code"] == "lost_on_time"
    live.close()


def test_a_reader_who_falls_far_behind_is_closed_with_1013():
    async def overrun():
        sent = asyncio.Queue()
        slow = Socket(None, sent.put, "en")
        async with slow.accepted():
            for _ in range(2001):
                slow.put("news")
            return [await sent.get(), await sent.get()]

    assert asyncio.run(overrun())[1] == {"type": "websocket.close", "code": 1013}


def half_sent(club, member, path, body):
    connection = socket.create_connection(("127.0.0.1", club.server.port))
    headers = f"Host: localhost\r\nAuthorization: Bearer {member.token}\r\nContent-Length: {len(body) + 5}"
    connection.sendall(f"POST {path} HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode())
    return connection


def test_bodies_that_stop_short_hold_nobody_up_and_are_never_acted_on(club):
    game = Game(club.member(), club.member())
    stalled = [
        half_sent(club, game.black, f"/api/games/{game.id}/actions", '{"type":"resign"}') for _ in range(40)
    ]
    game.play("Q16")
    for connection in stalled:
        connection.close()
    time.sleep(0.2)
    assert game.now["phase"] == "playing"


def test_a_content_type_in_an_unknown_character_set_is_ignored(club):
    headers = {"Content-Type": "text/plain; a*=bogus''%41"}
    assert club.visitor().http.get("/healthz", headers=headers).status_code == 200


def test_a_closed_socket_is_freed_with_no_garbage_collection():
    async def open_and_close():
        protocol = WebSocket(Config(Mock(), log_config=None), ServerState(), {})
        protocol.connection_made(Mock(get_extra_info=lambda name: None))
        protocol.connection_lost(None)
        return weakref.ref(protocol.conn)

    gc.disable()
    try:
        assert asyncio.run(open_and_close())() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("clock", ["hayago", "correspondence"])
def test_a_new_socket_starts_from_a_move_that_another_process_has_only_just_stored(club, clock):
    game, onlooker = Game(club.member(), club.member(), clock=clock).play("Q16"), club.member()
    for ply, (mover, point, joiner) in enumerate(
        [(game.white, "D4", game.black), (game.black, "Q4", onlooker)], start=1
    ):
        play.act(Member.objects.get(id=mover.id), game.id, Move(type="move", move=point, ply=ply))
        assert joiner.live(game.id).first["moves"][-1] == point
