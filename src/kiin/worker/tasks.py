"""What all work in the background has in common."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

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


@contextmanager
def running(*work: Coroutine[Any, Any, object]) -> Iterator[None]:
    """Each as a task, until the block is left."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
