"""The daily backup."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from kiin.services import clock
from kiin.services.health import backups
from kiin.storage import backup
from kiin.worker.daily import daily


def _back_up() -> None:
    backups.keep(lambda: backup.keep_automatic(settings.KIIN_FOLDER, "daily", clock.today().isoformat()))


@contextmanager
def backing_up() -> Iterator[None]:
    task = asyncio.create_task(daily(_back_up, clock.today))
    try:
        yield
    finally:
        task.cancel()
