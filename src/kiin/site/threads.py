"""The threads of a serving process. Each may hold a connection to the database."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import close_old_connections

from kiin.storage.engines import engine

T = TypeVar("T")

_FOR_THE_LOOP = 6
# The writer, the ear for hints, sending and fetching mail.
_OTHERS = 4


def for_requests() -> int:
    """They mostly wait for the writer, so more of them make fuller commits. PostgreSQL's are dearer."""
    return 8 if engine().is_shared else 32


def most_connections() -> int:
    return for_requests() + _FOR_THE_LOOP + _OTHERS


class LoopThreads(ThreadPoolExecutor):
    """Like a request, each job starts by dropping a connection that has broken."""

    def __init__(self) -> None:
        super().__init__(_FOR_THE_LOOP)

    def submit(self, job: Callable[..., T], /, *arguments: Any, **options: Any) -> Future[T]:
        def run() -> T:
            close_old_connections()
            return job(*arguments, **options)

        return super().submit(run)
