"""What a serving process does unasked."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from kiin.mail.running import carrying_mail
from kiin.worker.backups import backing_up
from kiin.worker.deadlines import keeping_time
from kiin.worker.legs import keeping_the_calendar
from kiin.worker.library import shelving_games
from kiin.worker.proposals import proposing_dead_stones


@asynccontextmanager
async def on_duty() -> AsyncIterator[None]:
    with carrying_mail() as read_mailbox, backing_up(), shelving_games():
        async with keeping_time(), keeping_the_calendar(read_mailbox), proposing_dead_stones():
            yield
