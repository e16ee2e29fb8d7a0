"""Work in the background goes on after a fault."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import connection

from kiin.rulings import Refused
from kiin.storage.faults import is_outage

logger = logging.getLogger(__name__)


@dataclass
class Attempt:
    has_failed: bool = False
    may_pass: bool = False  # whether it was only refused, or met an outage


@contextmanager
def surviving(what: str) -> Iterator[Attempt]:
    """One fault must not end the work for good. An outage is logged by the writer, once, and not here."""
    attempt = Attempt()
    try:
        yield attempt
    except Exception as fault:
        attempt.has_failed, attempt.may_pass = True, isinstance(fault, Refused) or is_outage(fault)
        if not attempt.may_pass:
            logger.exception("%s failed", what)


def attempt(job: Callable[[], object]) -> bool:
    """On a thread of its own. Answers whether it worked. If not, the next job gets a new connection."""
    with surviving(f"{job.__module__}.{getattr(job, '__name__', job)}") as tried:
        job()
    if tried.has_failed:
        connection.close()
    return not tried.has_failed
