"""Work that comes round by the calendar."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import closing
from datetime import date
from functools import partial

from django.db import connection

from kiin.services.surviving import attempt

# The backup, the calendar and the reminders.
MOST_APART = 3
_TICK_SECONDS = 0.2
_FIRST_RETRY_SECONDS = 1
_LAST_RETRY_SECONDS = 600
_STOPPING_SECONDS = 2
_THREAD_NAME = "daily"

# A thread outlives its cancelled task, so a process that became the eldest again could have more.
_places_apart = threading.BoundedSemaphore(MOST_APART)


async def daily(
    job: Callable[[], None], day: Callable[[], date | None], has_run: asyncio.Event | None = None
) -> None:
    await once_for_each(day, job, has_run, _apart)


async def once_for_each(
    period: Callable[[], object],
    job: Callable[[], object],
    has_run: asyncio.Event | None = None,
    on_a_thread: Callable[[Callable[[], bool]], Awaitable[bool]] = asyncio.to_thread,
) -> None:
    """Runs the job on a thread whenever `period` gives a new value, and again until it succeeds."""
    done, wait = None, _FIRST_RETRY_SECONDS
    tried, retry_at, loop = None, 0.0, asyncio.get_running_loop()
    while True:
        if (present := period()) and present != done and (present != tried or loop.time() >= retry_at):
            tried = present
            if await on_a_thread(partial(attempt, job)):
                done, wait = present, _FIRST_RETRY_SECONDS
                if has_run:
                    has_run.set()
            else:
                retry_at, wait = loop.time() + wait, min(2 * wait, _LAST_RETRY_SECONDS)
        await asyncio.sleep(_TICK_SECONDS)


async def _apart(work: Callable[[], bool]) -> bool:
    """Python waits for a pool's threads before it exits, and this one may be waiting on another machine."""
    outcome: Future[bool] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        with _places_apart, closing(connection):
            outcome.set_result(work())

    threading.Thread(target=run, name=_THREAD_NAME, daemon=True).start()
    return await asyncio.wrap_future(outcome)


def let_finish() -> None:
    """Work that takes longer ends with the process, and the next start does it again."""
    end = time.monotonic() + _STOPPING_SECONDS
    for thread in threading.enumerate():
        if thread.name == _THREAD_NAME:
            thread.join(end - time.monotonic())
