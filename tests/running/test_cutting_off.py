"""What is under way when the server ends a request or a socket."""

import asyncio
import json
import socket

import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.asyncio.client import connect

from kiin.site import connections, stopping
from kiin.site.gate import Gate


def cut_off(method):
    async def run():
        sent, has_begun = [], asyncio.Event()

        async def view(scope, receive, send):
            has_begun.set()
            await asyncio.Event().wait()

        async def receive():
            return {"type": "http.request", "body": b""}

        async def send(message):
            sent.append(message)

        application = stopping.cut_off_politely(Gate(stopping.unconfirmed_if_cut_off(view), None).request)
        scope = {"type": "http", "method": method, "path": "/api/challenges", "query_string": b""}
        scope |= {"raw_path": b"/api/challenges", "headers": [], "client": ("127.0.0.1", 1)}
        request = asyncio.create_task(application(scope, receive, send))
        await asyncio.wait_for(has_begun.wait(), 10)
        request.cancel()
        await request
        return sent[0]["status"], sent[1].get("body")

    return asyncio.run(run())


def test_a_change_that_is_cut_off_is_not_confirmed_and_a_read_is_only_to_be_tried_again():
    status, body = cut_off("POST")
    assert (status, json.loads(body)["error"]["code"]) == (503, "not_confirmed")
    assert cut_off("GET") == (503, None)


def test_a_send_just_after_a_ping_has_timed_out_finds_the_socket_closed():
    async def run():
        loop = asyncio.get_running_loop()
        senders = asyncio.Queue()

        async def application(scope, receive, send):
            await receive()
            await send({"type": "websocket.accept"})
            senders.put_nowait(send)
            await receive()

        config = uvicorn.Config(application, log_config=None, proxy_headers=False)
        ours, theirs = socket.socketpair()
        _, protocol = await loop.connect_accepted_socket(
            lambda: connections.WebSocket(config, ServerState(), {}), ours
        )
        async with connect("ws://localhost/", sock=theirs):
            send = await senders.get()
            protocol.keepalive_timeout()
            with pytest.raises(OSError):
                await send({"type": "websocket.send", "text": "late"})

    asyncio.run(run())
