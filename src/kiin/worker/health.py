"""What every serving process does to show how it is faring."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from django.conf import settings
from django.db import connection

from kiin.referee.clock import SECOND
from kiin.rulings import Refused
from kiin.services import clock
from kiin.services.health import metrics, rounds
from kiin.services.store import writer
from kiin.worker.daily import once_for_each
from kiin.worker.tasks import running

_BETWEEN_ROUNDS = 30 * SECOND

logger = logging.getLogger(__name__)


@asynccontextmanager
async def minding_health() -> AsyncIterator[None]:
    logger.info("Kiin %s has started on %s", version("kiin"), connection.display_name)
    work = [once_for_each(lambda: clock.wall() // _BETWEEN_ROUNDS, rounds.look_round)]
    if settings.KIIN_METRICS_TOKEN:
        period = metrics.SHARED_EVERY_SECONDS * SECOND
        work.append(once_for_each(lambda: clock.wall() // period, metrics.share))
    try:
        with running(*work):
            yield
    finally:
        if settings.KIIN_METRICS_TOKEN:
            with suppress(Refused):
                await writer.submit(metrics.withdraw)
        logger.info("Kiin has stopped")
