"""What a piece of work costs this process, its threads and its children."""

import resource
import threading
import time
from collections.abc import Callable
from contextlib import contextmanager, suppress
from typing import NamedTuple

from django.db.backends.signals import connection_created

from kiin.rulings import Refused

_STEPS_IN_A_TICK = 1000
_TRIES, _SECONDS_FOR_TRIES = 5, 0.25


class Cost(NamedTuple):
    """`steps` are those of SQLite's machine: they show a scan, and are the same on every run."""

    seconds: float
    queries: int
    steps: int


class Feature(NamedTuple):
    """`run` answers the cost of each of its stages, by name. One that `is_whole` must read all its rows."""

    interface: str
    name: str
    run: Callable[[], dict[str, Cost]]
    is_whole: bool = False
    can_repeat: bool = True


class NotAnswered(Exception):
    """The time of a refusal says nothing of the feature."""


class _Meter:
    def __init__(self):
        self.last = None
        self._queries = self._steps = 0

    def start(self):
        """Before any connection is made."""
        connection_created.connect(self._watch)

    @contextmanager
    def timing(self):
        before = self._reading()
        yield
        self.last = Cost(*(now - then for now, then in zip(self._reading(), before, strict=True)))

    def cost_of(self, work, *arguments, **options):
        with self.timing():
            work(*arguments, **options)
        return {"": self.last}

    def _reading(self):
        children = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        return time.process_time() + children, self._queries, self._steps

    def _watch(self, connection, **_):
        if self._count not in connection.execute_wrappers:
            connection.execute_wrappers.insert(0, self._count)
        if connection.vendor == "sqlite":
            connection.connection.set_progress_handler(self._tick, _STEPS_IN_A_TICK)

    def _count(self, execute, sql, values, many, context):
        """The writer looks for other processes' work by the clock, outside its transactions."""
        self._queries += context["connection"].in_atomic_block or threading.current_thread().name != "writer"
        return execute(sql, values, many, context)

    def _tick(self):
        self._steps += _STEPS_IN_A_TICK


meter = _Meter()


def least(feature, tries=_TRIES):
    """The least of several tries, since the first may load code. What takes long is tried only once."""
    runs = [feature.run()]

    def is_worth_another():
        # Loading is much of a first try only where the work is short.
        spent = sum(cost.seconds for run in runs[not feature.is_whole :] for cost in run.values())
        return feature.can_repeat and len(runs) < tries and spent < _SECONDS_FOR_TRIES

    # Some things can be done only once.
    with suppress(NotAnswered, Refused):
        while is_worth_another():
            runs.append(feature.run())
    # A repeat with far fewer queries found the thing already done.
    runs = [run for run in runs if all(2 * run[stage].queries >= runs[0][stage].queries for stage in run)]
    return {stage: Cost(*map(min, zip(*(run[stage] for run in runs), strict=True))) for stage in runs[0]}
