"""Dropping what was kept only for a while."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from kiin.rulings import Refused
from kiin.services import pieces
from kiin.services.store import writer
from kiin.storage import signals

_PAUSE_SECONDS = 600


async def _sweep() -> None:
    while True:
        with suppress(Refused):
            await asyncio.gather(writer.submit(pieces.drop_old), writer.submit(signals.drop_old))
        await asyncio.sleep(_PAUSE_SECONDS)


@contextmanager
def sweeping() -> Iterator[None]:
    task = asyncio.create_task(_sweep())
    try:
        yield
    finally:
        task.cancel()
