import asyncio
import json
import socket
import threading
import time
from http.client import HTTPResponse

import pytest
from aiosmtpd.controller import Controller
from websockets import ConnectionClosed

from tests.support.own_club import OwnClub
from tests.support.ports import free_port
from tests.support.program import Game
from tests.support.server import eventually

pytestmark = pytest.mark.thorough


class StallingPost:
    def __init__(self):
        self.is_stalled, self.has_begun, self.delivered = True, threading.Event(), []

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.has_begun.set()
        if self.is_stalled:
            await asyncio.sleep(3600)
        self.delivered.append(envelope.content)
        return "250 OK"


@pytest.fixture
def post():
    controller = Controller(StallingPost(), "127.0.0.1", free_port(), server_hostname="example.org")
    controller.start()
    yield controller
    controller.stop()


@pytest.fixture
def silent_mailbox():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"imaps://league:made-up@127.0.0.1:{listener.getsockname()[1]}"


def half_sent(own, player, path, data):
    """A request that the server has begun to read. Answers a function that finishes it."""
    body = json.dumps(data).encode()
    connection = own.enter_context(socket.create_connection(("127.0.0.1", own.server.port), timeout=30))
    connection.sendall(
        f"POST /api{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {player.token}\r\n"
        f"Expect: 100-continue\r\nContent-Length: {len(body)}\r\n\r\n".encode()
    )
    assert b"100 Continue" in connection.recv(100)

    def finish():
        connection.sendall(body)
        (response := HTTPResponse(connection)).begin()
        assert response.status == 200
        return json.load(response)

    return finish


def stalled_reader(own):
    """It asks for far more than the buffers hold, and reads none of it."""
    connection = own.enter_context(socket.socket())
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    connection.connect(("127.0.0.1", own.server.port))
    connection.sendall(b"GET /static/kiin/paper.css HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n" * 1000)


def test_a_stop_finishes_what_is_under_way_and_waits_for_nobody_who_has_stalled(
    tmp_path, post, silent_mailbox
):
    mail = {"KIIN_MAIL_URL": f"smtp://127.0.0.1:{post.port}", "KIIN_MAIL_FROM": "league@example.org"}
    with OwnClub(tmp_path, **mail, KIIN_MAILBOX_URL=silent_mailbox) as own:
        Game(own.ann, own.ben)
        assert post.handler.has_begun.wait(30)
        stalled_reader(own)
        game = Game(own.ann, own.ben, clock="jikkuri").play("Q16")
        live, actions = own.ann.live(game.id), f"/games/{game.id}/actions"
        under_way = [
            half_sent(own, own.ben, actions, {"type": "move", "move": "D4", "ply": 1}),
            half_sent(own, own.ann, actions, {"type": "move", "move": "Q4", "ply": 2}),
        ]
        half_sent(own, own.ann, "/challenges", {"never": "sent"})

        own.server.process.terminate()
        with pytest.raises(ConnectionClosed) as closed:
            live.until("nothing")
        assert closed.value.rcvd.code == 1012
        first = under_way[0]()
        time.sleep(0.2)
        assert under_way[1]()["clocks"]["black"]["main"] == first["clocks"]["black"]["main"]
        # Both mail servers would keep it for 30 seconds.
        assert own.server.process.wait(15) == 0
        assert own.log.endswith("Kiin has stopped")
        assert "Traceback" not in own.server.printed

        post.handler.is_stalled = False
        own.start(**mail)
        assert game.now["moves"] == ["Q16", "D4", "Q4"]
        eventually(lambda: post.handler.delivered)
