"""The sockets that every page holds to the club: who is online, and what has changed in the lobby."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from kiin.games.protocol import SIDES
from kiin.live.socket import Socket, as_text
from kiin.referee.events import Finished, Moved, Progress, Referred, Started
from kiin.referee.match import Entry, Match
from kiin.services import presence
from kiin.services.feed import LobbyChange

# Going from page to page should not take a member off the list.
_LINGER_SECONDS = 5
# Each open lobby fetches itself again, so a fuller club is told less often.
_GATHER_SECONDS = 0.5
_GATHER_SECONDS_FOR_EACH = 0.1
_LOBBY = as_text({"type": "lobby"})
_NOTICE = as_text({"type": "notice"})


class Hall:
    def __init__(self) -> None:
        self._sockets: dict[int, set[Socket]] = {}
        self._is_lobby_stale = False

    @contextmanager
    def online(self, member_id: int) -> Iterator[None]:
        if presence.arrive(member_id):
            self._lobby_changed()
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(_LINGER_SECONDS, self._leave, member_id)

    @contextmanager
    def listening(self, member_id: int, socket: Socket) -> Iterator[None]:
        sockets = self._sockets.setdefault(member_id, set())
        sockets.add(socket)
        try:
            yield
        finally:
            sockets.remove(socket)
            if not sockets:
                del self._sockets[member_id]

    def tell_change(self, change: LobbyChange) -> None:
        self._send(change.concerns, _NOTICE)
        self._lobby_changed()

    def tell(self, entries: list[Entry]) -> None:
        if not self._sockets:
            return
        for event, match in entries:
            players = match.black.id, match.white.id
            is_timed = match.state.terms.clock is not None
            if isinstance(event, Started | Progress):
                self._tell_turn(match)
            if isinstance(event, Started):
                self._send(players, as_text({"type": "started", "game": match.id, "timed": is_timed}))
            if isinstance(event, Started | Referred | Finished):
                self.tell_change(LobbyChange(players))
            elif isinstance(event, Moved) and not is_timed:
                self._send(players, _LOBBY)

    def _tell_turn(self, match: Match) -> None:
        """It says all that a tab needs for its count, so a move costs no request."""
        for side in SIDES:
            for socket in self._sockets.get(match.player(side).id, ()):
                socket.put(as_text({"type": "turn", "game": match.id, "waits": match.state.waits_for(side)}))

    def _leave(self, member_id: int) -> None:
        if presence.leave(member_id):
            self._lobby_changed()

    def _lobby_changed(self) -> None:
        if not self._is_lobby_stale:
            self._is_lobby_stale = True
            wait = max(_GATHER_SECONDS, _GATHER_SECONDS_FOR_EACH * len(self._sockets))
            asyncio.get_running_loop().call_later(wait, self._tell_everyone)

    def _tell_everyone(self) -> None:
        self._is_lobby_stale = False
        self._send(tuple(self._sockets), _LOBBY)

    def _send(self, member_ids: tuple[int, ...], text: str) -> None:
        for member_id in member_ids:
            for socket in self._sockets.get(member_id, ()):
                socket.put(text)
