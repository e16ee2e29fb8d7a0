"""Putting each game in the library once it is over."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from kiin.referee.events import Finished
from kiin.referee.match import Entry
from kiin.services import feed
from kiin.services.library import shelf
from kiin.services.surviving import surviving
from kiin.worker.tasks import running

# Reading a game holds the GIL, so a backlog leaves gaps for the games being played.
_PAUSE_SECONDS = 0.05
_RETRY_SECONDS = 0.5
_AFTER_A_FAULT_SECONDS = 60


def _shelve(game_id: int) -> None:
    """If it is reopened or not stored, its next ending, its first reader or the next start tries again."""
    with surviving(f"Putting game {game_id} in the library"):
        shelf.shelve(game_id)


async def _backlog() -> Iterable[int]:
    """A process may take over in the midst of an outage, and must still shelve the games that end later."""
    while True:
        with surviving("Looking for games to put in the library") as tried:
            return await asyncio.to_thread(shelf.unshelved)
        await asyncio.sleep(_RETRY_SECONDS if tried.may_pass else _AFTER_A_FAULT_SECONDS)


@contextmanager
def shelving_games() -> Iterator[None]:
    waiting: asyncio.Queue[int] = asyncio.Queue()

    def note(entries: Iterable[Entry]) -> None:
        for entry in entries:
            if isinstance(entry.event, Finished):
                waiting.put_nowait(entry.match.id)

    async def run() -> None:
        for game_id in await _backlog():
            waiting.put_nowait(game_id)
        while True:
            await asyncio.to_thread(_shelve, await waiting.get())
            await asyncio.sleep(_PAUSE_SECONDS)

    with feed.games.followed_by(note), running(run()):
        yield
