"""The sockets on each game, and what each is told."""

from kiin.live.socket import Socket, as_text
from kiin.presentation.board_view import board_view
from kiin.presentation.game_json import event_json, game_json
from kiin.referee.events import Arrived, Finished, Moved, Referred, Said, Unsaid
from kiin.referee.match import Entry, Match
from kiin.services import clock, play
from kiin.storage.models import Member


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
            if entry.match.length > match.length:
                self.tell(entry, {})
        self._early.clear()

    def show_view(self) -> None:
        if self.match:
            self.socket.put(as_text(board_view(self.match, clock.now())))

    def tell(self, entry: Entry, texts: dict[str, str]) -> None:
        """`texts` keeps what has been written for this entry, for the room's other watchers."""
        if self.match is None:
            self._early.append(entry)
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
            key = "view"
            text = texts.get(key) or as_text(board_view(self.match, clock.now()))
        else:
            is_worded = isinstance(event, Finished) or (isinstance(event, Moved) and event.note)
            key = self.socket.language if is_worded else "event"
            text = texts.get(key) or as_text(event_json(entry, self.socket.language))
        texts[key] = text
        self.socket.put(text)
        if self.is_page and isinstance(event, Referred):
            self._show_chat(self.match)

    def _show_chat(self, match: Match) -> None:
        if play.may_chat(match, self.member):
            self.socket.put(as_text({"type": "chat_so_far", "messages": match.chat}))


class Rooms:
    def __init__(self) -> None:
        self._watchers: dict[int, set[Watcher]] = {}

    def enter(self, game_id: int, watcher: Watcher) -> None:
        self._watchers.setdefault(game_id, set()).add(watcher)

    def leave(self, game_id: int, watcher: Watcher) -> None:
        self._watchers[game_id].remove(watcher)
        if not self._watchers[game_id]:
            del self._watchers[game_id]

    def tell(self, entries: list[Entry]) -> None:
        for entry in entries:
            texts: dict[str, str] = {}
            for watcher in self._watchers.get(entry.match.id, ()):
                watcher.tell(entry, texts)
