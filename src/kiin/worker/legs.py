"""Starting and closing the league's legs, and events' rounds, as each day begins."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import date

from django.db import transaction

from kiin.rulings import Refused
from kiin.services import clock
from kiin.services.league import calendar
from kiin.services.ranks import rounds
from kiin.services.store import writer

_TICK_SECONDS = 0.2


async def _catch_up() -> date | None:
    """The day that is now dealt with. A write that fails is tried again: the writer has logged why."""
    today = clock.today()
    with suppress(Refused):
        await writer.submit(transaction.atomic(calendar.catch_up))
        await writer.submit(transaction.atomic(rounds.catch_up))
        return today
    return None


async def _watch(done: date | None) -> None:
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        if clock.today() != done:
            done = await _catch_up()


@asynccontextmanager
async def keeping_the_calendar() -> AsyncIterator[None]:
    task = asyncio.create_task(_watch(await _catch_up()))
    try:
        yield
    finally:
        task.cancel()
