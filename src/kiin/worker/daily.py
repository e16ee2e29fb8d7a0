"""Work that is done once a day, by the club's calendar."""

import asyncio
import logging
from collections.abc import Callable
from datetime import date

from django.db import OperationalError, connection

from kiin.rulings import Refused

_TICK_SECONDS = 0.2
_FIRST_RETRY_SECONDS = 1
_LAST_RETRY_SECONDS = 600

logger = logging.getLogger(__name__)


async def daily(
    job: Callable[[], None], day: Callable[[], date | None], has_run: asyncio.Event | None = None
) -> None:
    """Runs the job on a thread whenever `day` gives a new date, and again until it succeeds."""
    done, wait = None, _FIRST_RETRY_SECONDS
    while True:
        if (today := day()) and today != done:
            if await asyncio.to_thread(attempt, job):
                done, wait = today, _FIRST_RETRY_SECONDS
                if has_run:
                    has_run.set()
            else:
                await asyncio.sleep(wait)
                wait = min(2 * wait, _LAST_RETRY_SECONDS)
        await asyncio.sleep(_TICK_SECONDS)


def attempt(job: Callable[[], None]) -> bool:
    try:
        job()
    except (Refused, OperationalError):
        # The writer logs an outage, once.
        return False
    except Exception:
        logger.exception("The day's work met a fault, and will be tried again")
        return False
    finally:
        connection.close()
    return True
