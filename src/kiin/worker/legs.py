"""The club's day: legs and rounds start and close as it begins, and reminders go in the morning."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import date

from kiin.services import clock
from kiin.services.league import calendar, reminders
from kiin.services.ranks import rounds
from kiin.services.store import writer
from kiin.worker.announcing import keep_announcing
from kiin.worker.daily import daily
from kiin.worker.ranks import keep_ranks
from kiin.worker.tasks import running

_START_UP_SECONDS = 5
_MORNING = 9 * 3600 * 1000


def _today_from_morning() -> date | None:
    today = clock.today()
    return today if clock.wall() >= clock.start_of(today) + _MORNING else None


@asynccontextmanager
async def keeping_the_calendar(read_mailbox: Callable[[], None]) -> AsyncIterator[None]:
    def catch_up() -> None:
        read_mailbox()
        writer.run(calendar.catch_up)
        writer.run(rounds.catch_up)

    async def remind() -> None:
        await caught_up.wait()
        await daily(reminders.send_due, _today_from_morning)

    caught_up = asyncio.Event()
    with running(daily(catch_up, clock.today, caught_up), remind(), keep_ranks(), keep_announcing()):
        # A mailbox that does not answer must not keep the site closed.
        with suppress(TimeoutError):
            await asyncio.wait_for(caught_up.wait(), _START_UP_SECONDS)
        yield
