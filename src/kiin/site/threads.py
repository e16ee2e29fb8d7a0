"""The threads of a serving process. Each may hold a connection to the database."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import close_old_connections

from kiin.services import errands
from kiin.storage.engines import engine
from kiin.worker import daily

T = TypeVar("T")

_FOR_THE_LOOP = 6
# A command has one of its own and its writer's.
_OF_A_CHILD = 2
# The writer, the ear for hints, and errands.
_OTHERS = 2 + errands.MOST_AT_ONCE * _OF_A_CHILD
# Sending and fetching mail, the day's work, and the backup.
_OF_THE_ELDEST = 2 + daily.MOST_APART + _OF_A_CHILD


def for_requests() -> int:
    """They mostly wait for the writer, so more of them make fuller commits. PostgreSQL's are dearer."""
    return 8 if engine().is_shared else 32


def most_connections(processes: int = 1) -> int:
    """With those of their children, and with one of them the eldest."""
    return processes * (for_requests() + _FOR_THE_LOOP + _OTHERS) + _OF_THE_ELDEST


class LoopThreads(ThreadPoolExecutor):
    """Like a request, each job starts by dropping a connection that has broken."""

    def __init__(self) -> None:
        super().__init__(_FOR_THE_LOOP)

    def submit(self, job: Callable[..., T], /, *arguments: Any, **options: Any) -> Future[T]:
        def run() -> T:
            close_old_connections()
            return job(*arguments, **options)

        return super().submit(run)
