"""Several serving processes on one host. They are forked, so a dead one is back in a moment."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from django.db import connections

from kiin.site import threads
from kiin.site.club import CannotStart
from kiin.storage.engines import engine

# One that dies before it is ready, as while the database is down, is not replaced in a tight loop.
_AFTER_A_FALSE_START_SECONDS = 1
_STOPPING_SECONDS = 15

logger = logging.getLogger(__name__)

Work = Callable[[Callable[[], None]], None]


def require_connections(count: int) -> None:
    needed = threads.most_connections(count)
    if (spare := engine().spare_connections()) < needed:
        raise CannotStart(
            f"--workers {count} may need {needed} connections to PostgreSQL, which has {spare} to spare. "
            f"Raise its max_connections by {needed - spare} and restart it, or ask for fewer workers."
        )


def supervise(count: int, listener: socket.socket, work: Work, on_ready: Callable[[], None]) -> None:
    """Until it is interrupted. `work` serves, and calls its argument once it is ready."""
    connections.close_all()
    forking = multiprocessing.get_context("fork")
    lifeline, held_end = os.pipe()
    hearing, telling = forking.Pipe(duplex=False)

    def run_worker() -> None:
        os.close(held_end)
        threading.Thread(target=_stop_with_supervisor, args=(lifeline,), daemon=True).start()
        work(lambda: telling.send(os.getpid()))

    workers: list[BaseProcess] = []
    ready: set[int | None] = set()
    is_announced = False
    try:
        while True:
            while len(workers) < count:
                workers.append(worker := forking.Process(target=run_worker, name="worker"))
                worker.start()
            wait([hearing, *(worker.sentinel for worker in workers)])
            while hearing.poll():
                ready.add(hearing.recv())
            if len(ready) >= count and not is_announced:
                is_announced = True
                on_ready()
            for dead in [worker for worker in workers if not worker.is_alive()]:
                logger.warning("Worker %s ended with status %s, and is replaced", dead.pid, dead.exitcode)
                if dead.pid not in ready:
                    time.sleep(_AFTER_A_FALSE_START_SECONDS)
                ready.discard(dead.pid)
                workers.remove(dead)
                dead.close()
    finally:
        # While any process holds it open, new connections are taken and never answered.
        listener.close()
        _stop(workers)


def _stop_with_supervisor(lifeline: int) -> None:
    """The read ends when the supervisor does, even by a kill. A stray worker would keep the port."""
    os.read(lifeline, 1)
    os.kill(os.getpid(), signal.SIGTERM)


def _stop(workers: list[BaseProcess]) -> None:
    started = [worker for worker in workers if worker.pid]
    for worker in started:
        worker.terminate()
    end = time.monotonic() + _STOPPING_SECONDS
    for worker in started:
        worker.join(max(0, end - time.monotonic()))
        worker.kill()
