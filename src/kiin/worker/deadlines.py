"""Ending games whose time has run out, and keeping this process's beat."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from kiin.referee.commands import Expire
from kiin.referee.match import Entry, Match
from kiin.referee.timing import lone_absentee, next_deadline
from kiin.rulings import Refused
from kiin.services import clock, fairness, feed, play
from kiin.services.outages import Heart
from kiin.services.surviving import surviving
from kiin.storage.engines import engine
from kiin.worker.tasks import running

_TICK_SECONDS = 0.1
_BEAT_SECONDS = 1


class _Watch:
    def __init__(self, heart: Heart) -> None:
        self._heart = heart
        self._timed: dict[int, Match] = {}
        # Reading the deadlines once a second keeps that work off each move.
        self._due: dict[int, int] = {}
        self._next_look = 0.0

    def note(self, matches: Iterable[Match]) -> None:
        for match in matches:
            if match.state.minds_absence:
                self._timed[match.id] = match
            else:
                self._timed.pop(match.id, None)

    def note_entries(self, entries: list[Entry]) -> None:
        self.note(entry.match for entry in entries)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            # Without its beats, every clock of the club would stand still.
            with surviving("Keeping time") as tried:
                await self._tick()
            if tried.may_pass:
                self._next_look = 0

    async def _tick(self) -> None:
        real_time = asyncio.get_running_loop().time()
        if is_look := real_time >= self._next_look:
            self._next_look = real_time + _BEAT_SECONDS
            self._due = self._deadlines(self._timed)
        now = clock.now()
        passed = self._deadlines([game_id for game_id, deadline in self._due.items() if deadline <= now])
        overdue = {game_id: deadline for game_id, deadline in passed.items() if deadline <= now}
        heard = {game_id: fairness.silent_since(self._timed[game_id], now) for game_id in overdue}
        waiting = {game_id: heard_at for game_id, heard_at in heard.items() if heard_at}
        # The other processes wait for this one's word that it holds no move for these games.
        if is_look or (engine().is_shared and max(overdue.values(), default=0) > self._heart.last_beat):
            is_needed = bool(self._due) or any(lone_absentee(each.state) for each in self._timed.values())
            await self._heart.beat(waiting, is_needed=is_needed)
        await asyncio.gather(
            *(play.observe(game_id, Expire()) for game_id in overdue.keys() - waiting.keys())
        )

    def _deadlines(self, game_ids: Iterable[int]) -> dict[int, int]:
        return {
            game_id: deadline
            for game_id in game_ids
            if (match := self._timed.get(game_id)) and (deadline := next_deadline(match.state))
        }


@asynccontextmanager
async def keeping_time() -> AsyncIterator[Heart]:
    heart = Heart()
    watch = _Watch(heart)
    with feed.games.followed_by(watch.note_entries):
        await heart.join(watch.note)
        try:
            with running(watch.run()):
                yield heart
        finally:
            with suppress(Refused):
                await heart.leave()
