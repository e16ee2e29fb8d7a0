"""The daily backup."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from django.conf import settings

from kiin.rulings import refusal
from kiin.services import clock
from kiin.services.health import backups
from kiin.services.surviving import attempt
from kiin.storage import backup
from kiin.storage.engines import engine
from kiin.worker.daily import daily
from kiin.worker.tasks import running

# Any lower, and it would never finish on a busy machine.
_NICENESS = 10
_SECONDS_BETWEEN_LOOKS = 3600


class _Maker:
    """A copy that would hold this process's GIL is left to `kiin backup`."""

    def __init__(self) -> None:
        self._running: subprocess.Popen[str] | None = None
        self._is_stopped = False

    def make(self, target: Path) -> None:
        if not engine().copy_holds_the_gil:
            backup.write_from(engine(), target)
            return
        self._running = subprocess.Popen(
            [sys.executable, "-P", "-m", "kiin", "backup", target, "--data", settings.KIIN_FOLDER],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            # Ctrl+C is for the server. A new session would also escape the niceness.
            process_group=0,
        )
        os.setpriority(os.PRIO_PROCESS, self._running.pid, max(os.nice(0), _NICENESS))
        if self._is_stopped:
            self._running.kill()
        _, problem = self._running.communicate()
        if not (status := self._running.returncode):
            return
        if self._is_stopped:
            raise refusal("not_stored")
        raise OSError(problem.strip() if status > 0 else f"The backup was killed by signal {-status}")

    def stop(self) -> None:
        self._is_stopped = True
        if self._running:
            self._running.kill()


async def _watch_age() -> None:
    """It waits first, so that a server which was off for days has time to make its backup."""
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        await asyncio.to_thread(attempt, backups.warn_if_overdue)


@contextmanager
def backing_up() -> Iterator[None]:
    """A demo is thrown away, and its backup must never be copied over the real club's."""
    maker = _Maker()

    def back_up() -> None:
        day = clock.today().isoformat()
        backups.keep(
            lambda afresh: backup.keep_automatic(
                settings.KIIN_FOLDER, "daily", day, maker.make, afresh=afresh
            )
        )

    try:
        with nullcontext() if settings.KIIN_DEMO else running(daily(back_up, clock.today), _watch_age()):
            yield
    finally:
        maker.stop()
