"""The WebSocket routes: a game for a program, a game for a page, and the club."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.utils.translation import get_language_from_request

from kiin.live import callers
from kiin.live.hall import Hall
from kiin.live.rooms import Rooms, Watcher
from kiin.live.socket import Receive, Scope, Send, Socket, as_text
from kiin.presentation.language import language_of
from kiin.referee.commands import Connect, Disconnect, Expire
from kiin.referee.match import Entry
from kiin.rulings import Refused, refusal
from kiin.services import feed, games, play
from kiin.services.actions import parse_action
from kiin.storage.models import Member

_GAME = re.compile(r"/api/games/([0-9]{1,18})/live|/live/games/([0-9]{1,18})")
_CLUB = "/live/club"
# A page asks this now and then, to notice a connection that has died silently.
_LOOK = "look"
_HERE = as_text({"type": "here"})


class Live:
    def __init__(self) -> None:
        self._rooms = Rooms()
        self._hall = Hall()

    @contextmanager
    def following(self) -> Iterator[None]:
        with feed.games.followed_by(self._tell), feed.lobby.followed_by(self._hall.tell_change):
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        request, path = callers.as_request(scope), scope["path"]
        is_page = not path.startswith("/api/")
        tag = get_language_from_request(request) if is_page else request.headers.get("Accept-Language", "")
        socket = Socket(receive, send, language_of(tag))
        # The client may hang up at any point of the handshake.
        with suppress(OSError):
            try:
                member = await asyncio.to_thread(callers.by_cookie if is_page else callers.by_token, request)
                if path == _CLUB:
                    await self._serve_club(socket, member)
                elif found := _GAME.fullmatch(path):
                    await self._serve_game(
                        Watcher(socket, member, is_page=is_page), int(found[1] or found[2])
                    )
                else:
                    raise refusal("no_such_call")
            except Refused as refused:
                await socket.deny(refused.ruling)

    def _tell(self, entries: list[Entry]) -> None:
        self._rooms.tell(entries)
        self._hall.tell(entries)

    async def _serve_club(self, socket: Socket, member: Member) -> None:
        with self._hall.online(member.id), self._hall.listening(member.id, socket):
            async with socket.accepted():
                socket.put(_HERE)
                while await socket.next_message() is not None:
                    socket.put(_HERE)

    async def _serve_game(self, watcher: Watcher, game_id: int) -> None:
        side = (await asyncio.to_thread(games.read, game_id)).side_of(watcher.member.id)
        self._rooms.enter(game_id, watcher)
        try:
            watcher.begin(await play.observe(game_id, Connect(side) if side else Expire()))
            with self._hall.online(watcher.member.id):
                async with watcher.socket.accepted():
                    await _take_actions(watcher, game_id)
        finally:
            if self._rooms.leave(game_id, watcher) and side:
                with suppress(Refused):
                    await play.observe(game_id, Disconnect(side))


async def _take_actions(watcher: Watcher, game_id: int) -> None:
    """An action's acknowledgement is its event, which comes by the feed once it is on disk."""
    while (message := await watcher.socket.next_message()) is not None:
        if watcher.is_page and message == _LOOK:
            watcher.show_view()
            continue
        try:
            await play.act_soon(watcher.member, game_id, parse_action(message))
        except Refused as refused:
            watcher.socket.refuse(refused.ruling)
