"""What one member's sockets may cost."""

import asyncio
import json
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from kiin.live.door import Door
from kiin.live.socket import Socket
from kiin.rulings import Refused
from kiin.services.limits import table
from tests.support.library import random_moves
from tests.support.limits import use_up, wait_of
from tests.support.program import Game, Live


@pytest.fixture
def game(club):
    return Game(club.member(), club.member())


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def closing_code(live):
    with pytest.raises(ConnectionClosed) as closed:
        live.until("nothing")
    return closed.value.rcvd.code if closed.value.rcvd else None


def test_a_program_may_play_as_fast_as_it_is_acknowledged(game):
    sockets = game.black.live(game.id), game.white.live(game.id)
    for ply, move in enumerate(random_moves(5, table.IDLE_FRAMES.most + 20)):
        sockets[ply % 2].send("move", move=move, ply=ply)
        assert [live.next()["move"] for live in sockets] == [move, move]


def test_a_stream_of_refused_messages_closes_that_socket_alone(game):
    flooding, other = game.black.live(game.id), game.black.live(game.id)
    flooding.socket.socket.sendall(frame(Opcode.TEXT, b"junk") * 2 * table.IDLE_FRAMES.most)
    assert closing_code(flooding) == 1008
    other.send("move", move="Q16", ply=0)
    assert other.next()["move"] == "Q16"


@pytest.mark.parametrize("path", ["club", "games/{}"])
def test_a_page_that_looks_without_end_is_closed(club, game, path):
    cookies = club.visitor(game.black).cookies
    live = Live(f"{club.url}/live/{path.format(game.id)}", origin=club.url, additional_headers=cookies)
    live.socket.socket.sendall(frame(Opcode.TEXT, b"look") * 3 * table.IDLE_FRAMES.most)
    assert closing_code(live) == 1008


@pytest.mark.parametrize(
    "frames",
    [
        frame(Opcode.PING) * 2000,
        frame(Opcode.PONG) * 2000,
        frame(Opcode.TEXT, fin=False) + frame(Opcode.CONT, fin=False) * 2000,
    ],
    ids=["pings", "pongs", "empty fragments"],
)
def test_frames_that_are_no_messages_are_bounded_too(game, frames):
    live = game.black.live(game.id)
    with suppress(OSError):
        live.socket.socket.sendall(frames)
    # The connection is dropped at once, which may overtake the close frame.
    assert closing_code(live) in (1008, None)


def test_text_that_is_not_utf_8_closes_the_socket_and_is_not_logged(club, game):
    live = game.black.live(game.id)
    live.socket.socket.sendall(frame(Opcode.TEXT, b"\xed\xa0\x80"))
    assert closing_code(live) == 1007
    assert "UTF-8" not in club.server.printed


def test_coming_and_going_without_end_is_stopped_for_that_game_alone(club, game):
    use_up(club, table.HANDSHAKES_TO_A_GAME, (game.black.id, game.id), left=10)
    for _ in range(19):
        game.black.live(game.id).close()
    for _ in range(2):
        with pytest.raises(InvalidStatus) as denied:
            game.black.live(game.id)
        assert 500 < wait_of(denied.value.response) <= 600
    assert game.black.live(Game(game.black, game.white).id).first["type"] == "game"


def test_a_member_has_only_so_many_sockets_open():
    door = Door()
    with ExitStack() as sockets:
        for _ in range(table.SOCKETS_FOR_A_MEMBER):
            sockets.enter_context(door.holding_socket(1))
        sockets.enter_context(door.holding_socket(2))
        with pytest.raises(Refused, match="too_many_sockets"):
            sockets.enter_context(door.holding_socket(1))
    with door.holding_socket(1):
        pass


def test_a_few_large_messages_fill_a_stalled_reader_s_queue():
    async def overrun():
        sent = asyncio.Queue()
        slow = Socket(None, sent.put, "en")
        async with slow.accepted():
            for _ in range(5):
                slow.put("x" * table.MIB)
            return [await sent.get(), await sent.get()]

    assert asyncio.run(overrun())[1] == {"type": "websocket.close", "code": 1013}


def test_a_token_s_socket_is_refused_from_another_site_s_page(club, game):
    url, headers = f"{club.url}/api/games/{game.id}/live", game.black.authorization
    with pytest.raises(InvalidStatus) as denied:
        Live(url, origin="https://elsewhere.example", additional_headers=headers)
    assert json.loads(denied.value.response.body)["error"]["code"] == "wrong_origin"
    assert "default-src 'self'" in denied.value.response.headers["Content-Security-Policy"]
    Live(url, origin=club.url, additional_headers=headers).close()
