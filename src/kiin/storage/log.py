"""The games' log, and the matches that it adds up to."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import reduce
from typing import Any

import msgspec
from django.db.models import Max

from kiin.catalogue import new_game
from kiin.referee.events import Event
from kiin.referee.match import Entry, Match, Player
from kiin.referee.state import FINISHED
from kiin.referee.terms import Terms
from kiin.rulings import refusal
from kiin.storage import own_rules
from kiin.storage.asking import ask
from kiin.storage.engines import engine
from kiin.storage.models import Game, LogEntry

# Games with a clock are all kept: they move often, and keeping their time holds them in memory anyway.
_MOST_UNTIMED_KEPT = 10_000
_WARMED_AT_ONCE = 500
_START = ("id", "black", "black__name", "black_rating", "white", "white__name", "white_rating", "terms_data")
_COLUMNS = ("game_id", "number", "event")
_NEWER = f"SELECT id, game_id, number, event FROM {LogEntry._meta.db_table} WHERE id > %s ORDER BY id"

_OF_A_GAME = (
    f"SELECT number, event FROM {LogEntry._meta.db_table} "
    "WHERE game_id = %s AND number >= %s AND number < %s ORDER BY number"
)
_NO_END = 2**31 - 1
_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Event).decode


class Log:
    """Only the methods named `read` may be called outside the writer's thread.

    Unfinished matches are kept in memory, so that a move reads nothing from the database.
    """

    def __init__(self, is_followed: Callable[[], bool]) -> None:
        self._is_followed = is_followed
        self.start_afresh()

    def start_afresh(self) -> None:
        """It goes on from what is stored at the next look, and tells of nothing earlier."""
        self._kept: dict[int, Match] = {}
        self._untimed: dict[int, None] = {}
        self._last_seen: int | None = None
        self._appended: list[Entry] = []
        self._staged: dict[int, Match] = {}
        self._last_written: int | None = None
        self._may_read_unstored_name = False

    def read(self, game_id: int) -> Match:
        """The match as it is on disk. Raises Refused if there is none."""
        return _replay(self._kept.get(game_id) or _before_start(game_id))

    def read_kept(self, game_id: int) -> Match | None:
        """With no query, if it is in memory. Whatever it lacks has yet to be published."""
        return self._kept.get(game_id)

    def read_all(self, game_ids: Collection[int]) -> dict[int, Match]:
        """As `read` gives each, in two queries. A game that there is not is left out."""
        rows = Game.objects.filter(id__in=game_ids).order_by("id").values_list(*_START)
        known, events = [self._kept.get(row[0]) or _starting_from(row) for row in rows], histories(game_ids)
        return {each.id: reduce(Match.after, events[each.id][each.length :], each) for each in known}

    def read_up_to(self, game_id: int, length: int) -> Match:
        """The match as its first events left it."""
        kept = self._kept.get(game_id)
        return _replay(kept if kept and kept.length <= length else _before_start(game_id), before=length)

    def current(self, game_id: int) -> Match:
        """The match as the open transaction has it."""
        return self._staged.get(game_id) or self._kept.get(game_id) or self._fetch(game_id)

    def _fetch(self, game_id: int) -> Match:
        match = self.read(game_id)
        # A game with no event is the open transaction's own, and may yet be rolled back.
        if match.length and not self._may_read_unstored_name:
            self._keep(match)
        return match

    def warm(self, game_ids: Sequence[int]) -> None:
        """Keeps these games as the last look left them. With no lock, as the next look brings the rest."""
        missing = [each for each in game_ids if each not in self._kept]
        for first in range(0, len(missing), _WARMED_AT_ONCE):
            events = histories(missing[first : first + _WARMED_AT_ONCE], up_to_id=self._last_seen)
            for row in Game.objects.filter(id__in=list(events)).order_by("id").values_list(*_START):
                self._keep(reduce(Match.after, events[row[0]], _starting_from(row)))

    def append(self, entries: list[Entry]) -> None:
        for entry in entries:
            self._appended.append(entry)
            self._staged[entry.match.id] = entry.match

    def mark(self) -> int:
        return len(self._appended)

    def discard(self, mark: int = 0) -> None:
        """Forget what has been appended since the mark."""
        kept = self._appended[:mark]
        self._appended, self._staged, self._last_written = [], {}, None
        self.append(kept)

    def flush(self) -> None:
        """Write what has been appended."""
        rows = [(match.id, match.length - 1, _encode(event).decode()) for event, match in self._appended]
        if rows:
            self._last_written = engine().append(LogEntry._meta.db_table, _COLUMNS, rows)

    def confirm(self) -> list[Entry]:
        """The transaction is on disk. Answers what it appended."""
        entries = self._appended
        for match in self._staged.values():
            self._keep(match)
        self._last_seen = self._last_written or self._last_seen
        self._may_read_unstored_name = False
        self.discard()
        return entries

    def catch_up(self) -> list[Entry]:
        """What other processes have appended since the last look."""
        if self._last_seen is None:
            self._last_seen = LogEntry.objects.aggregate(last=Max("id"))["last"] or 0
        rows = ask(_NEWER, self._last_seen)
        if rows and not self._is_followed():
            # A command beside the server would otherwise replay every live game, holding the write lock.
            for _, game_id, _, _ in rows:
                self._forget(game_id)
            self._last_seen, rows = rows[-1][0], []
        entries: list[Entry] = []
        latest: dict[int, Match] = {}
        for _, game_id, number, text in rows:
            known = latest.get(game_id) or self._kept.get(game_id)
            event = _decode(text)
            latest[game_id] = match = (known or _replay(_before_start(game_id), before=number)).after(event)
            entries.append(Entry(event, match))
        # Only now, so that after a fault above, the next look finds all of them again.
        for match in latest.values():
            self._keep(match)
        if rows:
            self._last_seen = rows[-1][0]
        return entries

    def forget_games_of(self, member_id: int) -> None:
        """They are read again when next needed, with the member's present name."""
        self._kept = {key: match for key, match in self._kept.items() if not match.side_of(member_id)}
        self._may_read_unstored_name = True

    def _keep(self, match: Match) -> None:
        if match.state.phase == FINISHED:
            self._forget(match.id)
            return
        self._kept[match.id] = match
        if match.state.terms.clock is None:
            self._untimed[match.id] = None
            if len(self._untimed) > _MOST_UNTIMED_KEPT:
                self._forget(next(iter(self._untimed)))

    def _forget(self, game_id: int) -> None:
        self._kept.pop(game_id, None)
        self._untimed.pop(game_id, None)


def histories(game_ids: Collection[int], up_to_id: int | None = None) -> defaultdict[int, list[Event]]:
    """Each game's stored events, not replayed."""
    found: defaultdict[int, list[Event]] = defaultdict(list)
    entries = LogEntry.objects.filter(game__in=game_ids).order_by("game", "number")
    if up_to_id is not None:
        entries = entries.filter(id__lte=up_to_id)
    for game_id, text in entries.values_list("game", "event"):
        found[game_id].append(_decode(text))
    return found


def _before_start(game_id: int) -> Match:
    row = Game.objects.filter(id=game_id).values_list(*_START).first()
    if row is None:
        raise refusal("no_such_game")
    return _starting_from(row)


def _starting_from(row: Sequence[Any]) -> Match:
    terms = msgspec.convert(row[7], Terms)
    try:
        state = new_game(terms)
    except KeyError:
        # Another process has only just adopted the game's edition.
        own_rules.refresh()
        state = new_game(terms)
    return Match(row[0], Player(*row[1:4]), Player(*row[4:7]), state)


def replayed(game_id: int) -> Iterator[tuple[int, Event, Match]]:
    """Each stored event with its number and the match as it left it, with nothing taken from memory."""
    return _steps(_before_start(game_id))


def _replay(match: Match, before: int | None = None) -> Match:
    for _, _, after in _steps(match, before):
        match = after
    return match


def _steps(match: Match, before: int | None = None) -> Iterator[tuple[int, Event, Match]]:
    for number, text in ask(_OF_A_GAME, match.id, match.length, _NO_END if before is None else before):
        match = match.after(event := _decode(text))
        yield number, event, match
