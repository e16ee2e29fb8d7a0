"""The WebSocket routes: a game for a program, a game for a page, and the club."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from django.db import OperationalError

from kiin.live import callers
from kiin.live.access import Access
from kiin.live.door import Door
from kiin.live.hall import Hall
from kiin.live.rooms import Rooms, Watcher
from kiin.live.socket import Receive, Scope, Send, Socket, as_text
from kiin.live.visit import visit
from kiin.referee.match import Entry
from kiin.rulings import Refused, refusal
from kiin.services import feed
from kiin.storage.models import Member

_GAME = re.compile(r"/api/games/([0-9]{1,18})/live|/live/games/([0-9]{1,18})")
_CLUB = "/live/club"
_HERE = as_text({"type": "here"})


class Live:
    def __init__(self) -> None:
        self._rooms = Rooms()
        self._hall = Hall()
        self._access = Access()
        self._door = Door()

    @contextmanager
    def following(self) -> Iterator[None]:
        with (
            feed.games.followed_by(self._tell),
            feed.lobby.followed_by(self._hall.tell_change),
            feed.access.followed_by(self._access.doubt),
        ):
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Raises Refused once it has denied a handshake."""
        await receive()
        path = scope["path"]
        is_page = not path.startswith("/api/")
        socket = Socket(receive, send, callers.language(scope, is_page=is_page))
        identify = partial(callers.identify, scope, is_page=is_page)
        # The client may hang up at any point of the handshake.
        with suppress(OSError):
            try:
                doubts = self._access.doubts
                member = await asyncio.to_thread(identify)
                with self._access.guarding(socket, member, identify, doubts):
                    await self._serve(path, Watcher(socket, member, is_page=is_page))
            except Refused as refused:
                await socket.deny(refused.ruling)
                raise
            except OperationalError:
                await socket.deny(refusal("database_unreachable").ruling)

    def _tell(self, entries: list[Entry]) -> None:
        self._rooms.tell(entries)
        self._hall.tell(entries)

    async def _serve(self, path: str, watcher: Watcher) -> None:
        found = _GAME.fullmatch(path)
        if not found and path != _CLUB:
            raise refusal("no_such_call")
        game_id = int(found[1] or found[2]) if found else None
        await self._door.count_handshake(watcher.member.id, game_id)
        with self._door.holding_socket(watcher.member.id), self._hall.online(watcher.member.id):
            if game_id is not None:
                await visit(self._rooms, watcher, game_id)
            else:
                await self._serve_club(watcher.socket, watcher.member)

    async def _serve_club(self, socket: Socket, member: Member) -> None:
        with self._hall.listening(member.id, socket):
            async with socket.accepted():
                socket.put(_HERE)
                while await socket.next_message() is not None:
                    socket.count_idle_frame()
                    socket.put(_HERE)
