"""The sockets on each game, and what each is told."""

import asyncio
from collections import deque
from itertools import zip_longest

from kiin.live.socket import Socket, as_text
from kiin.presentation.board_view import board_view
from kiin.presentation.game_json import event_json, game_json
from kiin.referee.events import Arrived, CountingBegan, Finished, Moved, Referred, Said, Unsaid
from kiin.referee.match import Entry, Match
from kiin.services import clock, play
from kiin.storage.models import Member

_SPECTATORS_AT_A_TIME = 10
_VIEW = "view"


class Watcher:
    """A program is told each event. A page is sent the whole view again."""

    def __init__(self, socket: Socket, member: Member, *, is_page: bool) -> None:
        self.socket = socket
        self.member = member
        self.is_page = is_page
        self.heard_at = clock.now()
        self.match: Match | None = None
        self._early: list[Entry] = []

    def begin(self, match: Match) -> None:
        """Sends the game, then whatever happened while it was being read."""
        self.match = match
        if self.is_page:
            self.show_view()
            self._show_chat(match)
        else:
            self.socket.put(as_text({"type": "game", **game_json(match, clock.now(), self.socket.language)}))
        for entry in self._early:
            self.tell(entry, {})
        self._early.clear()

    def show_view(self) -> None:
        if self.match:
            self.socket.put(as_text(board_view(self.match, clock.now())))

    def tell(self, entry: Entry, texts: dict[str, str]) -> None:
        """`texts` keeps what has been written for this entry, for the room's other watchers.

        An empty text is not sent.
        """
        if self.match is None:
            self._early.append(entry)
            return
        if entry.match.length <= self.match.length:
            return
        event, self.match = entry
        if isinstance(event, Arrived) or (
            isinstance(event, Said | Unsaid) and not play.may_chat(self.match, self.member)
        ):
            return
        if self.is_page and isinstance(event, Unsaid):
            self._show_chat(self.match)
            return
        if self.is_page and not isinstance(event, Said):
            key = _VIEW
            text = texts[key] if key in texts else as_text(board_view(self.match, clock.now()))
        else:
            is_worded = isinstance(event, Finished) or (isinstance(event, Moved) and event.note)
            key = self.socket.language if is_worded else "event"
            text = texts.get(key) or as_text(event_json(entry, self.socket.language))
        texts[key] = text
        if text:
            self.socket.put(text)
        if self.is_page and isinstance(event, Referred):
            self._show_chat(self.match)

    def _show_chat(self, match: Match) -> None:
        if play.may_chat(match, self.member):
            self.socket.put(as_text({"type": "chat_so_far", "messages": match.chat}))


class Rooms:
    def __init__(self) -> None:
        self._watchers: dict[int, set[Watcher]] = {}
        self._untold: dict[int, deque[tuple[Watcher, Entry, dict[str, str]]]] = {}

    def enter(self, game_id: int, watcher: Watcher) -> None:
        self._watchers.setdefault(game_id, set()).add(watcher)

    def leave(self, game_id: int, watcher: Watcher) -> None:
        self._watchers[game_id].remove(watcher)
        if not self._watchers[game_id]:
            del self._watchers[game_id]

    def tell(self, entries: list[Entry]) -> None:
        for entry, following in zip_longest(entries, entries[1:]):
            # A page would otherwise announce a turn that never comes.
            texts = {_VIEW: ""} if following and _ends_play(entry, following) else {}
            for watcher in self._watchers.get(entry.match.id, ()):
                if entry.match.side_of(watcher.member.id):
                    watcher.tell(entry, texts)
                else:
                    self._untold_in(entry.match.id).append((watcher, entry, texts))

    def _untold_in(self, game_id: int) -> deque[tuple[Watcher, Entry, dict[str, str]]]:
        if game_id not in self._untold:
            self._untold[game_id] = deque()
            asyncio.get_running_loop().call_soon(self._tell_spectators, game_id)
        return self._untold[game_id]

    def _tell_spectators(self, game_id: int) -> None:
        """A few at a time, after the players, so that a crowd holds up no game's next move."""
        untold = self._untold[game_id]
        turn = [untold.popleft() for _ in range(min(len(untold), _SPECTATORS_AT_A_TIME))]
        if untold:
            asyncio.get_running_loop().call_soon(self._tell_spectators, game_id)
        else:
            del self._untold[game_id]
        for watcher, entry, texts in turn:
            watcher.tell(entry, texts)


def _ends_play(entry: Entry, following: Entry) -> bool:
    return (
        isinstance(entry.event, Moved)
        and isinstance(following.event, CountingBegan | Finished)
        and following.match.id == entry.match.id
    )
