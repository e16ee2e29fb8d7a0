"""The shares of a long job, done on all the cores and given back in order."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, islice
from threading import Thread
from typing import TypeVar

S = TypeVar("S")
T = TypeVar("T")

# Each worker fills caches of its own, and one process prints for them all.
_MOST_WORKERS = 8
# Only these few shares are under way for each worker, so a slow reader of the output costs no memory.
_SHARES_AHEAD = 3
# With more shares than this, the wait for one is nothing beside the whole.
_MANY_SHARES = 16


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def in_parallel(work: Callable[[S], T], shares: Iterable[S], workers: int) -> Generator[T, None, None]:
    """What `work` gives for each share. Raises BrokenExecutor if a worker is killed."""
    later = iter(shares)
    first = list(islice(later, _MANY_SHARES + 1))
    workers = min(workers, len(first), _MOST_WORKERS)
    if workers < 2:
        yield from map(work, chain(first, later))
        return
    if len(first) > _MANY_SHARES:
        # What the first share has to load is then loaded once for all the workers.
        yield work(first.pop(0))
    # A forked worker has nothing to import. Elsewhere than on Linux, forking is not safe.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(workers, context, _follow_the_parent)
    under_way: deque[Future[T]] = deque()
    try:
        for share in chain(first, later):
            under_way.append(pool.submit(work, share))
            if len(under_way) > workers * _SHARES_AHEAD:
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    """Ctrl+C ends a worker at once with no traceback, and so does the end of its parent."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_exit_after_the_parent, daemon=True).start()


def _exit_after_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
