"""Each address's share of the process: requests, sockets, memory for bodies, and turns on the threads."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager
from typing import get_args

from kiin.live.socket import Scope
from kiin.services.limits import table
from kiin.services.limits.addresses import counted_as
from kiin.services.limits.pace import Pace
from kiin.services.limits.refusals import are_on, is_reached, too_many_at_once, too_often
from kiin.web.limits.routes import Work

_SWEEP_SECONDS = 60


class Share:
    def __init__(self) -> None:
        self.open = {"http": 0, "websocket": 0}
        self.held_bytes = 0
        self.refusals = Pace(table.REFUSED_REQUESTS)
        self.threads = asyncio.Semaphore(table.THREADS_BY_ADDRESS)
        self.slow_threads = asyncio.Semaphore(table.SLOW_THREADS_BY_ADDRESS)

    @property
    def is_idle(self) -> bool:
        return not any(self.open.values()) and self.refusals.is_whole


class Shares:
    """For the event loop alone. A request that waits here holds no thread."""

    def __init__(self) -> None:
        self._shares: defaultdict[str, Share] = defaultdict(Share)
        self._held_bytes = 0
        self._slow_threads = {work: asyncio.Semaphore(table.SLOW_THREADS) for work in get_args(Work)}
        self._next_sweep = 0.0

    @contextmanager
    def admitting(self, scope: Scope) -> Iterator[Share]:
        """Raises Refused."""
        self._sweep()
        kind, share = scope["type"], self._shares[counted_as((scope.get("client") or [""])[0])]
        if wait := share.refusals.wait:
            raise too_often(table.REFUSED_REQUESTS, wait)
        if is_reached(
            share.open[kind], table.REQUESTS_BY_ADDRESS if kind == "http" else table.SOCKETS_BY_ADDRESS
        ):
            raise too_many_at_once()
        share.open[kind] += 1
        try:
            yield share
        finally:
            share.open[kind] -= 1

    @contextmanager
    def holding(self, share: Share, size: int) -> Iterator[None]:
        """Raises Refused if there is no room for this much more of a body."""
        if are_on() and (
            share.held_bytes + size > table.HELD_BYTES_BY_ADDRESS
            or self._held_bytes + size > table.HELD_BYTES
        ):
            raise too_many_at_once()
        share.held_bytes += size
        self._held_bytes += size
        try:
            yield
        finally:
            share.held_bytes -= size
            self._held_bytes -= size

    @asynccontextmanager
    async def turn(self, share: Share, work: Work | None) -> AsyncIterator[Callable[[], None]]:
        """An address queues behind itself first, so a crowd at one delays another by a turn at most.

        What it yields ends the process's turn early. The address keeps its own until the answer is sent.
        """
        async with AsyncExitStack() as turns:
            of_the_process = turns.enter_context(ExitStack())
            if work:
                await turns.enter_async_context(share.slow_threads)
                await self._slow_threads[work].acquire()
                of_the_process.callback(self._slow_threads[work].release)
            elif are_on():
                await turns.enter_async_context(share.threads)
            # A zip is streamed by its thread, so slow readers of zips could otherwise take every thread.
            yield (lambda: None) if work == "packing" else of_the_process.close

    def _sweep(self) -> None:
        if (now := asyncio.get_running_loop().time()) >= self._next_sweep:
            self._next_sweep = now + _SWEEP_SECONDS
            for address in [address for address, share in self._shares.items() if share.is_idle]:
                del self._shares[address]
