"""Hearing of other processes' commits. A hint only wakes the writer sooner, and keeps the clocks in step."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from kiin.services import clock, crew
from kiin.services.store import writer
from kiin.storage import signals
from kiin.storage.engines import engine
from kiin.worker.tasks import running

_SECONDS_UNTIL_A_BEAT = 1.5


@asynccontextmanager
async def taking_hints() -> AsyncIterator[None]:
    """Only once this process has joined, as its time is not the club's before."""
    is_in_step, own_name = asyncio.Event(), signals.sender()

    def hear(hint: str) -> None:
        sender, _, moment = hint.partition(" ")
        if sender != own_name:
            if moment.isdecimal():
                clock.keep_up(int(moment))
                is_in_step.set()
            writer.wake()

    writer.hint = lambda: f"{own_name} {clock.now()}"
    with running(engine().listen(hear)):
        if not crew.is_eldest:
            # It joined at the time of the latest beat, which may have been a second old.
            with suppress(TimeoutError):
                await asyncio.wait_for(is_in_step.wait(), _SECONDS_UNTIL_A_BEAT)
        yield
