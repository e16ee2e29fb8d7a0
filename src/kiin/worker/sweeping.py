"""Dropping what was kept only for a while."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from kiin.rulings import Refused
from kiin.services import pieces
from kiin.services.limits import counts
from kiin.services.store import writer
from kiin.storage import signals
from kiin.storage.sessions import SessionStore

_PAUSE_SECONDS = 600
_SWEEPS = (pieces.drop_old, signals.drop_old, counts.drop_old, SessionStore.clear_expired)


async def _sweep() -> None:
    while True:
        with suppress(Refused):
            await asyncio.gather(*map(writer.submit, _SWEEPS))
        await asyncio.sleep(_PAUSE_SECONDS)


@contextmanager
def sweeping() -> Iterator[None]:
    task = asyncio.create_task(_sweep())
    try:
        yield
    finally:
        task.cancel()
