"""Handing what units came to back to those who wait, on threads or on an event loop."""

import asyncio
from collections import defaultdict
from concurrent.futures import Future
from typing import Any

Waiter = Future[Any] | asyncio.Future[Any]
Answer = tuple[Waiter, Any, Exception | None]


def deliver(answers: list[Answer]) -> None:
    """Wakes an event loop once for the whole commit."""
    by_loop: defaultdict[asyncio.AbstractEventLoop, list[Answer]] = defaultdict(list)
    for answer in answers:
        if isinstance(answer[0], asyncio.Future):
            by_loop[answer[0].get_loop()].append(answer)
        else:
            _resolve([answer])
    for loop, waiting in by_loop.items():
        if not loop.is_closed():
            loop.call_soon_threadsafe(_resolve, waiting)


def _resolve(answers: list[Answer]) -> None:
    for future, value, error in answers:
        if future.cancelled():
            continue
        if error:
            future.set_exception(error)
        else:
            future.set_result(value)
