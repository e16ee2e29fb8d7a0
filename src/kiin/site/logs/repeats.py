"""Keeping a lasting fault, or a flood of requests, from filling the disk with its log."""

import logging
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass

PERIOD_SECONDS = 600
_MOST_IN_A_PERIOD = {logging.DEBUG: 100_000, logging.INFO: 300, logging.WARNING: 10}


@dataclass
class _Period:
    start: float
    seen: int = 0


class Repeats(logging.Filter):
    """Passes only so many records of a kind in each period. The next period's first counts the rest."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self._clock = clock
        self._lock = threading.Lock()
        self._periods: dict[object, _Period] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        most = 1 if record.exc_info else _MOST_IN_A_PERIOD.get(record.levelno, 1)
        kind, now = _kind(record), self._clock()
        with self._lock:
            period = self._periods.setdefault(kind, _Period(now))
            if now - period.start >= PERIOD_SECONDS:
                record.left_out = max(period.seen - most, 0)
                period.start, period.seen = now, 0
            period.seen += 1
            return period.seen <= most


def _kind(record: logging.LogRecord) -> tuple[object, ...]:
    """Places in the code, and never words, so that no request can make new kinds."""
    error = record.exc_info[1] if record.exc_info else None
    frames = traceback.walk_tb(error.__traceback__) if error else ()
    raised_at = [(frame.f_code.co_filename, line) for frame, line in frames][-1:]
    return record.pathname, record.lineno, record.levelno, type(error), *raised_at
