"""Tasks that last as long as a block."""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def running(*work: Coroutine[Any, Any, object]) -> Iterator[None]:
    """Each as a task, until the block is left."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
