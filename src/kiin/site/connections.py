"""uvicorn's two protocols, with the bounds that it leaves to a proxy. A club may run without one."""

import asyncio
import logging
from collections import Counter
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame

from kiin.services.limits import table
from kiin.services.limits.addresses import counted_as
from kiin.services.limits.pace import Pace
from kiin.services.limits.refusals import is_reached

# One read can hold 40,000 tiny frames, and no game is served while they are parsed.
_SLICE_BYTES = 4096
_CLIENTS_FAULTS = ("Invalid HTTP request", "Invalid UTF-8 sequence", "Unsupported upgrade request")
_BODY_WITH_UPGRADE = "A request with a body cannot ask for an Upgrade. Use plain HTTP/1.1."

_open: Counter[str] = Counter()


def is_servers_own(record: logging.LogRecord) -> bool:
    """A filter for uvicorn's log, which anybody could otherwise fill."""
    return not str(record.msg).startswith(_CLIENTS_FAULTS)


async def _drop_once_stalled(transport: asyncio.Transport) -> None:
    """Closing would wait for the buffer to empty, which it never does for a peer that reads nothing."""
    unsent = None
    while unsent is None or transport.get_write_buffer_size() < unsent:
        unsent = transport.get_write_buffer_size()
        await asyncio.sleep(table.STALLED_SECONDS)
    transport.abort()


class _DropsStalledPeers(asyncio.Protocol):
    transport: asyncio.Transport
    _watch: asyncio.Task[None] | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._watch = asyncio.create_task(_drop_once_stalled(self.transport))

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_watching()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_watching()

    def _stop_watching(self) -> None:
        if self._watch:
            self._watch.cancel()


class Http(_DropsStalledPeers, HttpToolsProtocol):
    _address: str | None = None
    _timer: asyncio.TimerHandle | None = None
    # The bytes since the last whole head or piece of a body. Trailers are counted too.
    _unparsed = 0
    _unanswered: tuple[RequestResponseCycle, ...] = ()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_a_head()
        host = self.client[0] if self.client else "::"
        if not any(ip_address(host) in network for network in settings.KIIN_PROXIES):
            self._address = counted_as(host)
            if is_reached(_open[self._address], table.CONNECTIONS_BY_ADDRESS):
                self._refuse(HTTPStatus.TOO_MANY_REQUESTS)
            _open[self._address] += 1

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._let_go()
        # uvicorn tells only the last of pipelined requests. An earlier one's thread would wait for ever.
        for cycle in self._unanswered:
            cycle.disconnected = True
            cycle.message_event.set()

    def handle_websocket_upgrade(self) -> None:
        self._let_go()
        if not self.transport.is_closing():
            super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > table.HEAD_BYTES:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)

    def on_headers_complete(self) -> None:
        """An exception stops the parser, and uvicorn then calls `send_400_response`."""
        self._unparsed = 0
        if len(self.url) + sum(len(name) + len(value) for name, value in self.headers) > table.HEAD_BYTES:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
        if len(self._unanswered) >= (1 if self.parser.should_upgrade() else table.PIPELINED_REQUESTS):
            self._refuse(HTTPStatus.TOO_MANY_REQUESTS)
        if self.parser.should_upgrade() and self._has_a_body():
            # httptools would drop the body, taking it for the start of the other protocol.
            self._refuse(HTTPStatus.BAD_REQUEST, _BODY_WITH_UPGRADE)
        if self.transport.is_closing() or not self.url.isascii():
            raise ValueError("The request is refused.")
        last = self.cycle
        super().on_headers_complete()
        if self.cycle is not last:
            self._unanswered += (self.cycle,)

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        self._unanswered = self._unanswered[1:]
        super().on_response_complete()
        if not self.transport.is_closing():
            self._expect_a_head()

    def send_400_response(self, msg: str) -> None:
        self._refuse(HTTPStatus.BAD_REQUEST)

    def _has_a_body(self) -> bool:
        headers = dict(self.headers)
        return b"transfer-encoding" in headers or int(headers.get(b"content-length", 0)) > 0

    def _expect_a_head(self) -> None:
        """uvicorn's own timer starts only after a first answer, and any byte stops it."""
        if self._timer:
            self._timer.cancel()
        self._timer = self.loop.call_later(table.HEAD_SECONDS, self._give_up)

    def _give_up(self) -> None:
        if not self._unanswered:
            # A browser opens spare connections, and would take an answer on one for that of its next request.
            if self._unparsed:
                self._refuse(HTTPStatus.REQUEST_TIMEOUT)
            self.transport.close()

    def _refuse(self, status: HTTPStatus, reason: str = "") -> None:
        if self.transport.is_closing():
            return
        body = (reason or status.phrase).encode()
        headers = [*self.server_state.default_headers, (b"content-type", b"text/plain")]
        headers += [(b"content-length", b"%d" % len(body)), (b"connection", b"close")]
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            headers.append((b"retry-after", b"%d" % table.HEAD_SECONDS))
        lines = [f"HTTP/1.1 {status.value} {status.phrase}".encode(), *map(b": ".join, headers)]
        self.transport.write(b"\r\n".join([*lines, b"", body]))
        self.transport.close()

    def _let_go(self) -> None:
        if self._timer:
            self._timer.cancel()
        if address := self._address:
            self._address = None
            _open[address] -= 1
            if not _open[address]:
                del _open[address]


class WebSocket(_DropsStalledPeers, WebSocketsSansIOProtocol):
    """Bounds the frames that the application never sees, and the messages that it has yet to read."""

    _controls: Pace | None = None

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser and its protocol hold each other, and only a full collection would free the two.
        self.conn.parser.close()

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _SLICE_BYTES):
            if self.transport.is_closing():
                return
            super().data_received(data[start : start + _SLICE_BYTES])
            if self.queue.qsize() > table.UNREAD_MESSAGES:
                self._fail()

    async def send(self, message: Any) -> None:
        """Just after uvicorn has itself closed a socket, as at a ping's timeout, it raises no OSError."""
        try:
            await super().send(message)
        except RuntimeError as error:
            if self.transport.is_closing():
                raise ClientDisconnected from error
            raise

    def handle_ping(self) -> None:
        if self._is_in_pace():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._is_in_pace():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._is_in_pace():
            super().handle_cont(event)

    def send_receive_event_to_app(self) -> None:
        """After the server's close frame uvicorn reads on, and throws messages away."""
        if not self.close_sent or self._is_in_pace():
            super().send_receive_event_to_app()

    def _is_in_pace(self) -> bool:
        self._controls = self._controls or Pace(table.CONTROL_FRAMES)
        self._controls.use()
        if self._controls.wait:
            self._fail()
        return not self.transport.is_closing()

    def _fail(self) -> None:
        if not self.transport.is_closing():
            self.conn.fail(CloseCode.POLICY_VIOLATION, "too many frames")
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.transport.abort()
