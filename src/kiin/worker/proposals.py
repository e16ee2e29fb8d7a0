"""Proposing the dead stones of each game that comes to be counted."""

import asyncio
import logging
import pickle
import subprocess
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from kiin.files.children import children
from kiin.games.protocol import Position
from kiin.referee.commands import Propose
from kiin.referee.match import Entry, Match
from kiin.services import feed, games, play
from kiin.services.surviving import surviving
from kiin.worker.tasks import running

# -P keeps the server's working directory out of the import path.
_ESTIMATOR = (sys.executable, "-P", "-m", "kiin.worker.estimator")
_PATIENCE_SECONDS = 20
_RETRY_SECONDS = 2

logger = logging.getLogger(__name__)


def dead_stones(position: Position) -> tuple[str, ...]:
    """Worked out in another process, so that no game waits for the GIL. After a fault, none are proposed."""
    try:
        answer = children.run(
            _ESTIMATOR,
            pickle.dumps(position),
            _PATIENCE_SECONDS,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        answer.check_returncode()
    except (OSError, subprocess.SubprocessError) as fault:
        logger.error("The dead stones could not be worked out: %s %s", fault, getattr(fault, "stderr", ""))
        return ()
    return tuple(answer.stdout.decode().split())


class _Queue:
    def __init__(self) -> None:
        self._waiting: dict[int, Match] = {}
        self._has_work = asyncio.Event()

    def note(self, matches: Iterable[Match]) -> None:
        for match in matches:
            if match.state.awaits_proposal:
                self._waiting[match.id] = match
                self._has_work.set()
            else:
                self._waiting.pop(match.id, None)

    def note_entries(self, entries: list[Entry]) -> None:
        self.note(entry.match for entry in entries)

    async def run(self) -> None:
        while await self._has_work.wait():
            self._has_work.clear()
            while self._waiting:
                await self._propose(self._waiting.pop(next(iter(self._waiting))))

    async def _propose(self, match: Match) -> None:
        with surviving(f"The proposal for game {match.id}") as tried:
            dead = await asyncio.to_thread(dead_stones, match.state.position)
            await play.observe(match.id, Propose(dead, len(match.state.moves)))
        if tried.may_pass:
            self._waiting.setdefault(match.id, match)
            await asyncio.sleep(_RETRY_SECONDS)


@asynccontextmanager
async def proposing_dead_stones() -> AsyncIterator[None]:
    queue = _Queue()
    with feed.games.followed_by(queue.note_entries):
        queue.note(await games.being_counted())
        with running(queue.run()):
            yield
