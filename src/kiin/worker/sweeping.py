"""Dropping what was kept only for a while."""

import asyncio
from contextlib import AbstractContextManager

from django.db import transaction

from kiin.services import pieces
from kiin.services.limits import counts
from kiin.services.store import writer
from kiin.services.surviving import surviving
from kiin.storage import signals
from kiin.storage.sessions import SessionStore
from kiin.worker.tasks import running

_PAUSE_SECONDS = 600
_SWEEPS = (pieces.drop_old, signals.drop_old, counts.drop_old, SessionStore.clear_expired)


async def _sweep() -> None:
    while True:
        for sweep in _SWEEPS:
            with surviving("Sweeping"):
                await writer.submit(transaction.atomic(sweep))
        await asyncio.sleep(_PAUSE_SECONDS)


def sweeping() -> AbstractContextManager[None]:
    return running(_sweep())
