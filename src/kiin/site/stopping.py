"""Stopping without costing a player time, or leaving a request without an answer."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Mapping
from typing import Any

import uvicorn

from kiin.files.children import children
from kiin.live.socket import App, Receive, Scope, Send
from kiin.rulings import refusal
from kiin.services import clock

SECONDS_FOR_REQUESTS = 5
# A request that waits for a child can then still answer by itself.
_SECONDS_FOR_CHILDREN = SECONDS_FOR_REQUESTS - 1
_TRY_AGAIN = [(b"connection", b"close"), (b"retry-after", b"5")]
_ONLY_READING = ("GET", "HEAD", "OPTIONS")

logger = logging.getLogger(__name__)


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Nobody can move while this waits for a stalled client."""
        logger.info("Kiin is stopping")
        clock.halt()
        asyncio.get_running_loop().call_later(_SECONDS_FOR_CHILDREN, children.stop)
        await super().shutdown(sockets)
        children.stop()


async def _is_cut_off_unanswered(application: App, scope: Scope, receive: Receive, send: Send) -> bool:
    """uvicorn cancels a request that outlasts its patience, and would report that as a fault of ours."""
    has_begun = False

    def sending(message: Mapping[str, Any]) -> Awaitable[None]:
        nonlocal has_begun
        has_begun = True
        return send(message)

    try:
        await application(scope, receive, sending)
    except asyncio.CancelledError:
        return not has_begun
    return False


def unconfirmed_if_cut_off(views: App) -> App:
    """Raises Refused, for the gate to answer. A view's thread cannot be cancelled, and may yet commit."""

    async def change(scope: Scope, receive: Receive, send: Send) -> None:
        if await _is_cut_off_unanswered(views, scope, receive, send):
            raise refusal("not_confirmed")

    def choose(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (views if scope["method"] in _ONLY_READING else change)(scope, receive, send)

    return choose


def cut_off_politely(application: App) -> App:
    """For a request that has changed nothing."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        if await _is_cut_off_unanswered(application, scope, receive, send):
            await send({"type": "http.response.start", "status": 503, "headers": _TRY_AGAIN})
            await send({"type": "http.response.body"})

    def choose(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (answer if scope["type"] == "http" else application)(scope, receive, send)

    return choose
