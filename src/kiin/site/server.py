"""What each serving process runs: pages, the API, the sockets and its duties."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from kiin.live.app import Live
from kiin.live.socket import Receive, Scope, Send
from kiin.presentation.headers import security_headers
from kiin.rulings import Refused
from kiin.services.limits import table
from kiin.site import connections, stopping, threads
from kiin.site.duties import on_duty
from kiin.site.gate import Gate
from kiin.site.logs.people import log_people
from kiin.site.logs.requests import Observed
from kiin.site.tuning import short_turns, tuned_interpreter
from kiin.worker.health import minding_health

_PING_SECONDS = 10


class Application:
    def __init__(self, on_ready: Callable[[], None]) -> None:
        self._on_ready = on_ready
        # Django's own ASGI handler would open a thread and a database connection for every request.
        http: Any = WSGIMiddleware(WSGIHandler(), workers=threads.for_requests())  # type: ignore[arg-type]
        self._live = Live()
        self._gate = Gate(stopping.unconfirmed_if_cut_off(http), self._live)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            with short_turns():
                await self._gate.request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._gate.handshake(scope, receive, send)
        else:
            try:
                await self._lifespan(receive, send)
            except Refused:
                # The writer has logged why. The supervisor, or systemd, tries again.
                await send({"type": "lifespan.startup.failed", "message": "The database cannot be written"})

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        asyncio.get_running_loop().set_default_executor(threads.LoopThreads())
        with self._live.following():
            async with minding_health(), on_duty():
                with tuned_interpreter():
                    await send({"type": "lifespan.startup.complete"})
                    asyncio.get_running_loop().call_soon(self._on_ready)
                    await receive()
        await send({"type": "lifespan.shutdown.complete"})


def make_server(on_ready: Callable[[], None]) -> uvicorn.Server:
    log_people()
    logging.getLogger("uvicorn.error").addFilter(connections.is_servers_own)
    config = uvicorn.Config(
        Observed(stopping.cut_off_politely(Application(on_ready))),
        interface="asgi3",
        lifespan="on",
        http=connections.Http,
        ws=connections.WebSocket,
        ws_max_size=table.BODY_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        # Left unsaid, uvicorn would believe any program on this machine.
        forwarded_allow_ips=[str(network) for network in settings.KIIN_PROXIES],
        headers=[*security_headers(is_secure=settings.SESSION_COOKIE_SECURE).items()],
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=stopping.SECONDS_FOR_REQUESTS,
    )
    return stopping.Server(config)
