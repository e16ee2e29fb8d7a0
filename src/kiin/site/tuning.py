"""Setting Python's interpreter up for many short jobs that people are waiting for."""

import asyncio
import atexit
import gc
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from kiin.worker.tasks import running

# A move takes the GIL a dozen times, and each time waits this long for a busy thread. The default is 5 ms.
# Shorter turns cost every move some CPU, so they are taken only while a request is being answered.
_SWITCH_SECONDS, _SWITCH_SECONDS_BESIDE_A_REQUEST = 0.003, 0.0002
# Every thread stops for a collection, and Python's own full one would walk all the sockets and games.
_NO_FULL_COLLECTIONS = (20_000, 1, 1 << 30)
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_LOOK_SECONDS = 0.4
# Games and closed sockets are freed without a collection, so a busy server's growth is seldom garbage.
_GROWTH_BEFORE_A_FULL_ONE, _GROWTH_WHEN_QUIET = 2, 1.04
# Asking a few hundred pages whether they are there takes more.
_QUIET_SHARE_OF_A_CORE = 0.02

_requests = 0


def for_a_quick_start() -> None:
    """What imports make is never garbage, yet Python walks it hundreds of times, and again as it exits."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


async def _collect_what_is_new() -> None:
    """What survives is frozen, so the next collection is as short. All is walked only if memory has grown."""
    least = sys.getallocatedblocks()
    while True:
        used = time.process_time()
        await asyncio.sleep(_LOOK_SECONDS)
        is_quiet = time.process_time() - used < _LOOK_SECONDS * _QUIET_SHARE_OF_A_CORE
        growth = _GROWTH_WHEN_QUIET if is_quiet else _GROWTH_BEFORE_A_FULL_ONE
        if is_full := sys.getallocatedblocks() > least * growth:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        least = sys.getallocatedblocks() if is_full else min(least, sys.getallocatedblocks())


@contextmanager
def tuned_interpreter() -> Iterator[None]:
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(*_NO_FULL_COLLECTIONS)
    gc.freeze()
    with running(_collect_what_is_new()):
        yield


@contextmanager
def short_turns() -> Iterator[None]:
    """On the event loop, around each request."""
    global _requests
    _requests += 1
    sys.setswitchinterval(_SWITCH_SECONDS_BESIDE_A_REQUEST)
    try:
        yield
    finally:
        _requests -= 1
        if not _requests:
            sys.setswitchinterval(_SWITCH_SECONDS)
