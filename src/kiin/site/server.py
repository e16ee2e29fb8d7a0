"""The one process that serves pages, the API and the sockets, and keeps the games' time."""

import asyncio
from collections.abc import Callable
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from kiin.live.app import Live
from kiin.live.socket import Receive, Scope, Send
from kiin.site import threads
from kiin.site.arrivals import Incomplete, readable, with_whole_body
from kiin.site.duties import on_duty
from kiin.site.tuning import tune_interpreter

_PING_SECONDS = 10


class Application:
    def __init__(self, on_ready: Callable[[], None]) -> None:
        self._on_ready = on_ready
        # Django's own ASGI handler would open a thread and a database connection for every request.
        self._http: Any = WSGIMiddleware(WSGIHandler(), workers=threads.for_requests())  # type: ignore[arg-type]
        self._live = Live()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._answer(readable(scope), receive, send)
        elif scope["type"] == "websocket":
            await self._live(readable(scope), receive, send)
        else:
            await self._lifespan(receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._http(*await with_whole_body(scope, receive), send)
        except Incomplete:
            await send({"type": "http.response.start", "status": 408, "headers": [(b"connection", b"close")]})
            await send({"type": "http.response.body"})

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        asyncio.get_running_loop().set_default_executor(threads.LoopThreads())
        with self._live.following():
            async with on_duty():
                tune_interpreter()
                await send({"type": "lifespan.startup.complete"})
                asyncio.get_running_loop().call_soon(self._on_ready)
                await receive()
        await send({"type": "lifespan.shutdown.complete"})


def make_server(on_ready: Callable[[], None]) -> uvicorn.Server:
    config = uvicorn.Config(
        Application(on_ready),
        interface="asgi3",
        lifespan="on",
        ws="websockets-sansio",
        ws_max_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        ws_per_message_deflate=False,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)
