"""Counting requests and sockets, and logging those that were slow or met a limit."""

import logging
import time
from collections.abc import Mapping
from typing import Any

from django.urls import Resolver404, resolve

from kiin.live.socket import App, Receive, Scope, Send
from kiin.storage import meters

_SLOW_SECONDS = 3
_LIMITS = (408, 413, 429)

logger = logging.getLogger(__name__)


class Observed:
    def __init__(self, application: App) -> None:
        self._application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._time(scope, receive, send)
        elif scope["type"] == "websocket":
            with meters.SOCKETS.track_inprogress():
                await self._application(scope, receive, send)
        else:
            await self._application(scope, receive, send)

    async def _time(self, scope: Scope, receive: Receive, send: Send) -> None:
        """From the request's last byte to the answer's first, so that a slow phone does not count."""
        start = time.perf_counter()

        async def receiving() -> Mapping[str, Any]:
            nonlocal start
            try:
                return await receive()
            finally:
                start = time.perf_counter()

        async def sending(message: Mapping[str, Any]) -> None:
            if message["type"] == "http.response.start":
                _note(scope, message["status"], time.perf_counter() - start)
            await send(message)

        await self._application(scope, receiving, sending)


def _note(scope: Scope, status: int, seconds: float) -> None:
    meters.REQUESTS.labels(status).observe(seconds)
    if status in _LIMITS:
        logger.warning("Refused by a limit: %s", _described(scope, status, seconds))
    elif seconds > _SLOW_SECONDS:
        logger.warning("Slow request: %s", _described(scope, status, seconds))
    elif logger.isEnabledFor(logging.DEBUG):
        logger.debug("Answered: %s", _described(scope, status, seconds))


def _described(scope: Scope, status: int, seconds: float) -> str:
    """By its route and not its path, which may hold a one-time link."""
    try:
        route = f"/{resolve(scope['path']).route}"
    except Resolver404:
        route = "(no route)"
    client = (scope.get("client") or ["nowhere"])[0]
    return f"{scope['method']} {route} from {client}, {status} in {seconds:.3f} s"
