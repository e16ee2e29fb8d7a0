"""What a serving process does unasked. The eldest process alone does the club's chores."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from kiin.mail.running import carrying_mail
from kiin.services import crew
from kiin.services.surviving import surviving
from kiin.worker import daily
from kiin.worker.backups import backing_up
from kiin.worker.deadlines import keeping_time
from kiin.worker.hints import taking_hints
from kiin.worker.legs import keeping_the_calendar
from kiin.worker.library import shelving_games
from kiin.worker.proposals import proposing_dead_stones
from kiin.worker.sweeping import sweeping

_LOOK_SECONDS = 0.25


@asynccontextmanager
async def on_duty() -> AsyncIterator[None]:
    async with keeping_time() as heart, taking_hints():
        is_settled = asyncio.Event()
        task = asyncio.create_task(_take_turns(is_settled))
        await is_settled.wait()
        heart.open()
        try:
            yield
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
            await asyncio.to_thread(daily.let_finish)


@asynccontextmanager
async def _chores() -> AsyncIterator[None]:
    with carrying_mail() as read_mailbox, backing_up(), shelving_games(), sweeping():
        async with keeping_the_calendar(read_mailbox), proposing_dead_stones():
            yield


async def _take_turns(is_settled: asyncio.Event) -> None:
    while True:
        # No other process would take them over while this one beats.
        with surviving("Starting the chores"):
            if crew.is_eldest:
                async with _chores():
                    is_settled.set()
                    while crew.is_eldest:
                        await asyncio.sleep(_LOOK_SECONDS)
        is_settled.set()
        await asyncio.sleep(_LOOK_SECONDS)
