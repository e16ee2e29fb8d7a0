"""The thread that changes the club's data. It runs whole units of work, many to a commit."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from django.db import DatabaseError, connection, transaction

from kiin.referee.match import Entry
from kiin.rulings import refusal
from kiin.storage import meters, own_rules, signals
from kiin.storage.answers import Answer, Waiter, deliver
from kiin.storage.engines import engine
from kiin.storage.faults import is_outage
from kiin.storage.log import Log

T = TypeVar("T")
_Job = tuple[Callable[[], Any], Waiter]

_MOST_IN_ONE_COMMIT = 1000
_IDLE_SECONDS = 0.2
_ROUNDS_BETWEEN_CHECKPOINTS = 500

logger = logging.getLogger(__name__)


class Writer:
    """A unit's answer comes only once its work is on disk, and after `publish` has had its entries.

    A unit is run again if another in its commit broke a constraint, so it must use up nothing outside itself.
    """

    def __init__(self, log: Log, publish: Callable[[list[Entry]], None]) -> None:
        self.is_failing = False
        self.failures = 0
        self.before_each_commit: Callable[[], None] = lambda: None
        self.hint: Callable[[], str] = signals.sender
        self._is_committing = self._is_stopping = False
        self._log = log
        self._next_look = 0.0
        self._publish = publish
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._readings: SimpleQueue[_Job] = SimpleQueue()
        self._thread: threading.Thread | None = None
        # A unit that came in just as the thread ended would never be answered.
        self._taking = threading.Lock()

    @property
    def waiting(self) -> int:
        return self._jobs.qsize()

    def start(self) -> None:
        # A forked worker has its supervisor's memory, and would read everything that was stored since.
        self._log.start_afresh()
        signals.start_afresh()
        self._is_stopping, self._next_look = False, 0.0
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Finishes what has been submitted."""
        if self._thread:
            with self._taking:
                self._is_stopping = True
            self.wake()
            self._thread.join()
            self._thread = None

    def wake(self) -> None:
        """It looks at once for what other processes have stored."""
        self._jobs.put(None)

    def run(self, unit: Callable[[], T]) -> T:
        """Runs the unit, all or nothing, and waits for its commit."""
        if connection.in_atomic_block:
            raise RuntimeError("The writer would wait for the caller's own transaction.")
        future: Future[T] = Future()
        with self._taking:
            if self._thread is None or self._is_stopping:
                raise refusal("not_stored")
            self._jobs.put((transaction.atomic(unit), future))
        return future.result()

    def submit(self, unit: Callable[[], T]) -> asyncio.Future[T]:
        """For the event loop. A savepoint would cost more than a move, so a unit that needs one opens it."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((unit, future))
        return future

    def read_unlocked(self, reading: Callable[[], T]) -> asyncio.Future[T]:
        """On this thread and between two looks at the log, but in no transaction."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._readings.put((reading, future))
        self.wake()
        return future

    def _read(self, job: _Job) -> list[Answer]:
        try:
            self._commit([])
            value = job[0]()
            self._commit([])
        except Exception as fault:  # noqa: BLE001
            return self._fail([job], fault)
        return [(job[1], value, None)]

    def _work(self) -> None:
        rounds = 0
        while not (self._is_stopping and self._jobs.empty()):
            jobs = [job for job in self._take() if job]
            rounds += 1
            deliver(self._store(jobs))
            while not self._readings.empty():
                deliver(self._read(self._readings.get()))
            if rounds % _ROUNDS_BETWEEN_CHECKPOINTS == 0:
                engine().tidy()
        connection.close()

    def _store(self, jobs: list[_Job]) -> list[Answer]:
        """This thread must outlive any fault, such as a full disk."""
        try:
            return self._commit(jobs)
        except Exception as fault:  # noqa: BLE001
            if len(jobs) < 2 or not isinstance(fault, DatabaseError) or is_outage(fault):
                return self._fail(jobs, fault)
        # Only the commit checks foreign keys, and it does not say which unit broke one.
        self._is_committing = False
        self._log.discard()
        return [answer for job in jobs for answer in self._store([job])]

    def _fail(self, jobs: list[_Job], fault: Exception) -> list[Answer]:
        is_away = is_outage(fault)
        if not (is_away and self.is_failing):
            logger.error("Nothing can be stored: %s", " ".join(str(fault).split()), exc_info=not is_away)
        is_in_doubt = self._is_committing and is_away and engine().may_have_committed()
        self.is_failing, self._is_committing = True, False
        meters.FAILED_COMMITS.inc()
        self._log.discard()
        if is_away:
            self.failures += 1
            connection.close()
        if is_in_doubt:
            signals.hear_own()
        return [
            (future, None, refusal("not_confirmed" if is_in_doubt else "not_stored")) for _, future in jobs
        ]

    def _take(self) -> list[_Job | None]:
        jobs = []
        with suppress(Empty):
            jobs.append(self._jobs.get(timeout=_IDLE_SECONDS))
            while len(jobs) < _MOST_IN_ONE_COMMIT:
                jobs.append(self._jobs.get_nowait())
        return jobs

    def _commit(self, jobs: list[_Job]) -> list[Answer]:
        if time.monotonic() >= self._next_look:
            own_rules.refresh()
            signals.catch_up()
            self._next_look = time.monotonic() + _IDLE_SECONDS
        if not jobs:
            self._publish(self._log.catch_up())
            return []
        began = time.perf_counter()
        with _transaction():
            engine().lock_for_writing(self.hint())
            self._publish(self._log.catch_up())
            self.before_each_commit()
            answers = [self._attempt(job) for job in jobs]
            self._log.flush()
            self._is_committing = True
        if self.is_failing:
            logger.warning("Storing works again")
        self.is_failing = self._is_committing = False
        self._publish(appended := self._log.confirm())
        meters.committed(time.perf_counter() - began, appended)
        return answers

    def _attempt(self, job: _Job) -> Answer:
        unit, future = job
        mark = self._log.mark()
        try:
            return future, unit(), None
        except Exception as fault:
            # The database may have rolled back the whole transaction, and the earlier units with it.
            if is_outage(fault) or transaction.get_rollback() or engine().is_aborted():
                raise
            error = fault
        if self._log.mark() > mark:
            self._log.discard(mark)
        return future, None, error


@contextmanager
def _transaction() -> Iterator[None]:
    """What is stored stays acknowledged, though a hook should raise after the commit."""
    stored: list[bool] = []
    try:
        with transaction.atomic():
            transaction.on_commit(lambda: stored.append(True))
            yield
    except Exception:
        if not stored:
            raise
        logger.exception("A hook failed after its commit")
