"""One player's program at one game, over HTTP or a socket. It notes all that it is told."""

import asyncio
import json
from contextlib import suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus, WebSocketException

from tests.faults.journal import ACKNOWLEDGED, UNANSWERED, action_of, deed

# A program gives up on an answer after this long, and tries again on a new connection.
PATIENCE = 1.5
PAUSE = 0.15


class Player:
    def __init__(self, url, name, token, journal):
        self.url, self.name, self.journal = url, name, journal
        self.headers = {"Authorization": f"Bearer {token}"}
        self.http = httpx.AsyncClient(
            base_url=f"{url}/api", headers=self.headers, trust_env=False, verify=False, timeout=PATIENCE
        )

    async def call(self, method, path, body=None):
        """Answers what became of the call, and its JSON if it was acknowledged."""
        try:
            response = await self.http.request(method, path, json=body)
        except httpx.TransportError:
            return UNANSWERED, None
        if response.is_success:
            return ACKNOWLEDGED, response.json()
        return self.refusal(f"{method} {path}", response.status_code, response.text), None

    async def read(self, path):
        while (found := (await self.call("GET", path))[1]) is None:
            await asyncio.sleep(PAUSE)
        return found

    def refusal(self, call, status, body):
        """Its code. No fault excuses an answer that is not a clear refusal."""
        if status == 500 or not body.startswith('{"error"'):
            self.journal.surprises.append(f"{call} was answered {status}: {body[:120]}")
            return UNANSWERED
        return json.loads(body)["error"]["code"]


class HttpSeat:
    def __init__(self, player, game):
        self.player, self.game = player, game

    async def look(self):
        self._see(await self.player.read(f"/games/{self.game['id']}"))

    def drop(self):
        """It holds nothing open between its calls."""

    async def act(self, action):
        answer, game = await self.player.call("POST", f"/games/{self.game['id']}/actions", action)
        if game:
            self._see(game)
        return answer

    def _see(self, game):
        self.game = game
        self.player.journal.note_game(game)


class SocketSeat:
    """It keeps `game` up to date from the events, and comes back by itself while `sit` runs."""

    def __init__(self, player, game):
        self.player, self.game = player, game
        self._socket = self._waiting = None
        self._is_connected, self._news = asyncio.Event(), asyncio.Event()

    async def sit(self):
        url = f"{self.player.url.replace('http', 'ws', 1)}/api/games/{self.game['id']}/live"
        options = {"proxy": None, "open_timeout": PATIENCE, "ping_interval": None, "compression": None}
        while True:
            try:
                self._socket = await connect(url, additional_headers=self.player.headers, **options)
                async for text in self._socket:
                    self._hear(json.loads(text))
            except InvalidStatus as denied:
                self.player.refusal(url, denied.response.status_code, denied.response.body.decode())
            except (OSError, EOFError, WebSocketException):
                pass
            finally:
                self.drop()
                self._socket = None
            await asyncio.sleep(PAUSE)

    async def look(self):
        """Waits for news. A socket that has none for long is replaced, as it may have died silently."""
        self._news.clear()
        if not await _within(PATIENCE, self._news.wait()):
            self.drop()

    async def act(self, action):
        await self._is_connected.wait()
        self._waiting = deed(action), (answer := asyncio.get_running_loop().create_future())
        with suppress(WebSocketException):
            await self._socket.send(json.dumps(action))
        if not await _within(PATIENCE, asyncio.shield(answer)):
            self.drop()
        return answer.result()

    def drop(self):
        """Cuts the connection with no farewell."""
        self._is_connected.clear()
        self._answer(UNANSWERED)
        if self._socket:
            self._socket.transport.abort()

    def stall(self, seconds):
        if self._socket:
            self._socket.transport.pause_reading()
            asyncio.get_running_loop().call_later(seconds, self._socket.transport.resume_reading)

    def _hear(self, message):
        kind = message["type"]
        if kind == "game":
            self.game = message
            self._is_connected.set()
        elif kind == "move":
            if message["ply"] != len(self.game["moves"]):
                self.player.journal.surprises.append(f"A socket that had {self.game} was sent {message}")
            self.game = self.game | {"moves": [*self.game["moves"][: message["ply"]], message["move"]]}
        elif kind == "finished":
            self.game = self.game | {"winner": message["winner"], "result": message["result"]}
        if kind == "refused":
            self._answer(message["code"])
        elif self._waiting and self._waiting[0] == deed(action_of(message)):
            self._answer(ACKNOWLEDGED)
        if kind in ("game", "move", "finished"):
            self.player.journal.note_game(self.game)
            self._news.set()

    def _answer(self, answer):
        if self._waiting:
            self._waiting[1].set_result(answer)
            self._waiting = None


async def _within(seconds, waiting):
    try:
        await asyncio.wait_for(waiting, seconds)
    except TimeoutError:
        return False
    return True
