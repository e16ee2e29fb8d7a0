"""Ending games whose time has run out, and keeping this process's beat."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from kiin.referee.commands import Expire
from kiin.referee.match import Entry, Match
from kiin.referee.timing import lone_absentee, next_deadline
from kiin.rulings import Refused
from kiin.services import clock, feed, play, presence
from kiin.services.outages import Heart
from kiin.storage.engines import engine

_TICK_SECONDS = 0.1
_BEAT_SECONDS = 1

logger = logging.getLogger(__name__)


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
            try:
                await self._tick()
            except Refused:
                # The writer has logged why, and the next tick tries again.
                self._next_look = 0
            except Exception:
                # Without its beats, every clock of the club would stand still.
                logger.exception("Keeping time met a fault")

    async def _tick(self) -> None:
        real_time = asyncio.get_running_loop().time()
        if is_look := real_time >= self._next_look:
            self._next_look = real_time + _BEAT_SECONDS
            self._due = self._deadlines(self._timed)
        now = clock.now()
        passed = self._deadlines([game_id for game_id, deadline in self._due.items() if deadline <= now])
        overdue = {game_id: deadline for game_id, deadline in passed.items() if deadline <= now}
        waiting = {game_id for game_id, deadline in overdue.items() if self._is_silent(game_id, deadline)}
        # The other processes wait for this one's word that it holds no move for these games.
        if is_look or (engine().is_shared and max(overdue.values(), default=0) > self._heart.last_beat):
            is_needed = bool(self._due) or any(lone_absentee(each.state) for each in self._timed.values())
            await self._heart.beat(waiting, is_needed=is_needed)
        await asyncio.gather(*(play.observe(game_id, Expire()) for game_id in overdue.keys() - waiting))

    def _deadlines(self, game_ids: Iterable[int]) -> dict[int, int]:
        return {
            game_id: deadline
            for game_id in game_ids
            if (match := self._timed.get(game_id)) and (deadline := next_deadline(match.state))
        }

    def _is_silent(self, game_id: int, deadline: int) -> bool:
        """A page that has been silent since before the deadline soon answers, or is found to have left."""
        match = self._timed[game_id]
        heard_at = presence.last_heard(game_id, match.player(match.state.position.turn).id)
        return heard_at is not None and heard_at < deadline


@asynccontextmanager
async def keeping_time() -> AsyncIterator[Heart]:
    heart = Heart()
    watch = _Watch(heart)
    with feed.games.followed_by(watch.note_entries):
        await heart.join(watch.note)
        task = asyncio.create_task(watch.run())
        try:
            yield heart
        finally:
            task.cancel()
            with suppress(Refused):
                await heart.leave()
