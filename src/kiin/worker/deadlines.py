"""Ending games whose time has run out, and keeping the heartbeat while clocks run."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from kiin.referee.commands import Expire
from kiin.referee.match import Entry, Match
from kiin.referee.timing import lone_absentee, next_deadline
from kiin.rulings import Refused
from kiin.services import clock, feed, outages, play, presence

_TICK_SECONDS = 0.1
_BEAT_SECONDS = 1


class _Watch:
    def __init__(self) -> None:
        self._timed: dict[int, Match] = {}

    def note(self, matches: Iterable[Match]) -> None:
        for match in matches:
            if match.state.minds_absence:
                self._timed[match.id] = match
            else:
                self._timed.pop(match.id, None)

    def note_entries(self, entries: list[Entry]) -> None:
        self.note(entry.match for entry in entries)

    async def run(self) -> None:
        due: dict[int, int] = {}
        last_look, loop = 0.0, asyncio.get_running_loop()
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            now = clock.now()
            # A write that fails is tried again: the writer has logged why.
            with suppress(Refused):
                if loop.time() - last_look >= _BEAT_SECONDS:
                    last_look = loop.time()
                    due = await self._look()
                overdue = [
                    game_id
                    for game_id, deadline in due.items()
                    if deadline <= now and not self._may_be_cut_off(game_id, deadline)
                ]
                for game_id in overdue:
                    del due[game_id]
                await asyncio.gather(*(play.observe(game_id, Expire()) for game_id in overdue))

    def _may_be_cut_off(self, game_id: int, deadline: int) -> bool:
        """A page that has been silent since before the deadline soon answers, or is found to have left."""
        match = self._timed.get(game_id)
        heard_at = presence.last_heard(game_id, match.player(match.state.position.turn).id) if match else None
        return heard_at is not None and heard_at < deadline

    async def _look(self) -> dict[int, int]:
        """Each running clock's deadline. Reading them once a second keeps that work off each move."""
        states = {game_id: match.state for game_id, match in self._timed.items()}
        due = {game_id: deadline for game_id, state in states.items() if (deadline := next_deadline(state))}
        if due or any(map(lone_absentee, states.values())) or clock.may_stop():
            await outages.beat()
        return due


@asynccontextmanager
async def keeping_time() -> AsyncIterator[None]:
    watch = _Watch()
    watch.note(await outages.recover())
    with feed.games.followed_by(watch.note_entries):
        task = asyncio.create_task(watch.run())
        try:
            yield
        finally:
            task.cancel()
