"""One WebSocket, over ASGI."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from sys import getsizeof
from typing import Any

import msgspec
from django.conf import settings

from kiin.presentation.game_json import ruling_json
from kiin.presentation.headers import encoded, security_headers
from kiin.presentation.language import Language
from kiin.presentation.refusals import headers_of, status_of
from kiin.rulings import Ruling
from kiin.services.limits import table
from kiin.services.limits.pace import Pace

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]

_CLOSING_SECONDS = 1
_POLICY_VIOLATION = 1008
_TRY_AGAIN_LATER = 1013

_encode = msgspec.json.Encoder().encode


def as_text(message: object) -> str:
    return _encode(message).decode()


class Socket:
    """Each has its own queue, so that a slow reader holds up nobody else."""

    def __init__(self, receive: Receive, send: Send, language: Language) -> None:
        self.language = language
        self._receive = receive
        self._send = send
        self._unsent: deque[str] = deque()
        self._unsent_bytes = 0
        self._idle_frames = Pace(table.IDLE_FRAMES)
        self._wake = asyncio.Event()
        self._closing_code: int | None = None

    def put(self, text: str) -> None:
        if len(self._unsent) < table.UNSENT_MESSAGES and self._unsent_bytes < table.UNSENT_BYTES:
            self._unsent.append(text)
            self._unsent_bytes += getsizeof(text)
            self._wake.set()
        else:
            self.hang_up(_TRY_AGAIN_LATER)

    def hang_up(self, code: int = _POLICY_VIOLATION) -> None:
        self._closing_code = self._closing_code or code
        self._wake.set()

    def count_idle_frame(self) -> None:
        """For a message that changed nothing. Accepted ones are never counted, however fast they come."""
        self._idle_frames.use()
        if self._idle_frames.wait:
            self.hang_up()

    def refuse(self, ruling: Ruling) -> None:
        self.count_idle_frame()
        self.put(as_text({"type": "refused", **ruling_json(ruling, self.language)}))

    async def deny(self, ruling: Ruling) -> None:
        """Answers the handshake as the API would answer a call."""
        always = security_headers(is_secure=settings.SESSION_COOKIE_SECURE)
        headers = encoded({"content-type": "application/json"} | always | headers_of(ruling))
        await self._send(
            {"type": "websocket.http.response.start", "status": status_of(ruling), "headers": headers}
        )
        body = _encode({"error": ruling_json(ruling, self.language)})
        await self._send({"type": "websocket.http.response.body", "body": body})

    @asynccontextmanager
    async def accepted(self) -> AsyncIterator[None]:
        await self._send({"type": "websocket.accept"})
        sender = asyncio.create_task(self._keep_sending())
        try:
            yield
            if self._closing_code:
                # The sender has yet to say why, if messages were still waiting to be read.
                await asyncio.wait([sender], timeout=_CLOSING_SECONDS)
        finally:
            sender.cancel()

    async def next_message(self) -> str | bytes | None:
        """None once the socket has closed."""
        message = await self._receive()
        if message["type"] != "websocket.receive" or self._closing_code:
            return None
        content: str | bytes = message.get("text") or message.get("bytes") or ""
        return content

    async def _keep_sending(self) -> None:
        # By the ASGI specification, sending on a closed socket raises OSError.
        with suppress(OSError):
            while self._closing_code is None:
                if self._unsent:
                    text = self._unsent.popleft()
                    self._unsent_bytes -= getsizeof(text)
                    await self._send({"type": "websocket.send", "text": text})
                else:
                    self._wake.clear()
                    await self._wake.wait()
            await self._send({"type": "websocket.close", "code": self._closing_code})
