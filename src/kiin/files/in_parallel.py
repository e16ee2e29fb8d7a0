"""The same work on each of many files, shared among the cores and given back in order."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

T = TypeVar("T")

# Each worker fills caches of its own, and one process prints for them all.
_MOST_WORKERS = 8
_MOST_FILES_IN_A_SHARE = 50
# Only these few shares are under way for each worker, so a slow reader of the output costs no memory.
_SHARES_AHEAD = 3


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def in_parallel(work: Callable[[str], Iterable[T]], files: Sequence[str], workers: int) -> Generator[list[T], None, None]:
    """What `work` gives for each file. Raises BrokenExecutor if a worker is killed."""
    workers = min(workers, len(files), _MOST_WORKERS)
    size = min(len(files) // (workers * 8) + 1, _MOST_FILES_IN_A_SHARE)
    # A forked worker has nothing to import. Elsewhere than on Linux, forking is not safe.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(workers, context, _follow_the_parent)
    under_way: deque[Future[list[list[T]]]] = deque()
    try:
        for first in range(0, len(files), size):
            under_way.append(pool.submit(_do_share, work, files[first : first + size]))
            if len(under_way) > workers * _SHARES_AHEAD:
                yield from under_way.popleft().result()
        while under_way:
            yield from under_way.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _do_share(work: Callable[[str], Iterable[T]], files: Sequence[str]) -> list[list[T]]:
    return [list(work(file)) for file in files]


def _follow_the_parent() -> None:
    """Ctrl+C ends a worker at once with no traceback, and so does the end of its parent."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_exit_after_the_parent, daemon=True).start()


def _exit_after_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
