"""The league's day: legs start and close as it begins, and reminders go in the morning."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import date

from django.db import connection

from kiin.rulings import Refused
from kiin.services import clock
from kiin.services.league import calendar, reminders
from kiin.services.store import writer

_TICK_SECONDS = 0.2
_RETRY_SECONDS = 5
_START_UP_SECONDS = 5
_MORNING = 9 * 3600 * 1000

logger = logging.getLogger(__name__)


async def _daily(job: Callable[[], None], day: Callable[[], date | None], has_run: asyncio.Event) -> None:
    done = None
    while True:
        if (today := day()) and today != done:
            if await asyncio.to_thread(_attempt, job):
                done = today
                has_run.set()
            else:
                await asyncio.sleep(_RETRY_SECONDS)
        await asyncio.sleep(_TICK_SECONDS)


def _attempt(job: Callable[[], None]) -> bool:
    try:
        job()
    except Refused:
        # The writer has logged why nothing was stored.
        return False
    except Exception:
        logger.exception("The league's daily work met a fault")
        return False
    finally:
        connection.close()
    return True


def _today_from_morning() -> date | None:
    today = clock.today()
    return today if clock.wall() >= clock.start_of(today) + _MORNING else None


@asynccontextmanager
async def keeping_the_calendar(read_mailbox: Callable[[], None]) -> AsyncIterator[None]:
    def catch_up() -> None:
        read_mailbox()
        writer.run(calendar.catch_up)

    async def remind() -> None:
        await caught_up.wait()
        await _daily(reminders.send_due, _today_from_morning, asyncio.Event())

    caught_up = asyncio.Event()
    tasks = [asyncio.create_task(_daily(catch_up, clock.today, caught_up)), asyncio.create_task(remind())]
    # A mailbox that does not answer must not keep the site closed.
    with suppress(TimeoutError):
        await asyncio.wait_for(caught_up.wait(), _START_UP_SECONDS)
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
