"""Putting each game in the library once it is over."""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import OperationalError

from kiin.referee.events import Finished
from kiin.referee.match import Entry
from kiin.rulings import Refused
from kiin.services import feed
from kiin.services.library import shelf

# Reading a game holds the GIL, so a backlog leaves gaps for the games being played.
_PAUSE_SECONDS = 0.05
_RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


def _shelve(game_id: int) -> None:
    try:
        shelf.shelve(game_id)
    except (Refused, OperationalError):
        # Reopened, or not stored. Its next ending, its first reader or the next start tries again.
        pass
    except Exception:
        # One game must not end the shelving of all later ones.
        logger.exception("Game %s could not be put in the library", game_id)


async def _backlog() -> Iterable[int]:
    """A process may take over in the midst of an outage, and must still shelve the games that end later."""
    while True:
        try:
            return await asyncio.to_thread(shelf.unshelved)
        except OperationalError:
            await asyncio.sleep(_RETRY_SECONDS)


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

    with feed.games.followed_by(note):
        task = asyncio.create_task(run())
        try:
            yield
        finally:
            task.cancel()
