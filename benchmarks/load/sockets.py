"""The least WebSocket client that will do, as a library's would cost more than the server."""

import asyncio
import socket

API, PAGE, CLUB = "/api/games/{}/live", "/live/games/{}", "/live/club"
_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10
_OPENING_AT_ONCE = 32
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: {host}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: a2lpbi1iZW5jaG1hcmshIQ==\r\nSec-WebSocket-Version: 13\r\n{credentials}\r\n\r\n"
)
# The server keeps a socket's headers, so a page's are as long as a browser's.
_BROWSER = (
    "Origin: http://{host}\r\nCookie: {cookie}\r\nPragma: no-cache\r\nCache-Control: no-cache\r\n"
    "Accept-Language: ja,en-US;q=0.9,en;q=0.8\r\nAccept-Encoding: gzip, deflate, br, zstd\r\n"
    "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\nUser-Agent: " + "x" * 120
)


class Client(asyncio.Protocol):
    """Answers pings. `ready` is done at the first message, and fails, like `done`, on any fault."""

    def __init__(self, route, game_id, person):
        self._route, self._path, self._person = route, route.format(game_id), person
        self._unread, self._is_upgraded = b"", False
        loop = asyncio.get_running_loop()
        self.ready, self.done = loop.create_future(), loop.create_future()

    async def open(self, port):
        self._host = f"127.0.0.1:{port}"
        await asyncio.get_running_loop().create_connection(lambda: self, sock=await self._connected(port))
        await self.ready

    def close(self):
        self.done.cancel()
        self.transport.abort()

    def hear(self, message):
        """Each message after the first."""

    def send(self, payload, opcode=_TEXT):
        self.transport.write(bytes((0x80 | opcode, 0x80 | len(payload), 0, 0, 0, 0)) + payload)

    def prepare(self, raw):
        """Before it connects."""

    async def _connected(self, port):
        raw = socket.socket()
        raw.setblocking(False)
        self.prepare(raw)
        await asyncio.get_running_loop().sock_connect(raw, ("127.0.0.1", port))
        return raw

    def connection_made(self, transport):
        self.transport = transport
        browser = _BROWSER.format(host=self._host, cookie=self._person.cookie)
        credentials = f"Authorization: Bearer {self._person.token}" if self._route == API else browser
        transport.write(_HANDSHAKE.format(path=self._path, host=self._host, credentials=credentials).encode())

    def connection_lost(self, error):
        self._fail("the connection was lost")

    def data_received(self, data):
        data, at = self._unread + data, 0
        if not self._is_upgraded and b"\r\n\r\n" in data:
            if not data.startswith(b"HTTP/1.1 101"):
                return self._fail(data)
            self._is_upgraded, data = True, data.partition(b"\r\n\r\n")[2]
        while self._is_upgraded and len(data) >= at + 2:
            start, length = at + 2, data[at + 1]
            if length == 126:
                start, length = at + 4, int.from_bytes(data[at + 2 : at + 4])
            if len(data) < start + length:
                break
            self._take(data[at] & 15, data[start : start + length])
            at = start + length
        self._unread = data[at:]
        return None

    def _take(self, opcode, payload):
        if opcode == _PING:
            self.send(payload, _PONG)
        elif opcode == _CLOSE or payload.startswith(b'{"type":"refused"'):
            self._fail(payload)
        elif not self.ready.done():
            self.ready.set_result(None)
        elif payload == b'{"type":"ping"}':
            self.send(b"pong")
        else:
            self.hear(payload)

    def _fail(self, why):
        waiting = self.done if self.ready.done() else self.ready
        if not waiting.done():
            waiting.set_exception(RuntimeError(f"{self._path}: {why}"))


async def open_all(port, clients):
    waiting = iter(clients)

    async def keep_opening():
        for client in waiting:
            await client.open(port)

    await asyncio.gather(*(keep_opening() for _ in range(_OPENING_AT_ONCE)))


def close_all(clients):
    """Raises the fault of any that failed meanwhile."""
    for client in clients:
        if client.done.done():
            client.done.result()
        client.close()
