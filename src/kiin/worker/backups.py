"""The daily backup."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings

from kiin.rulings import refusal
from kiin.services import clock
from kiin.services.health import backups
from kiin.storage import backup
from kiin.storage.engines import engine
from kiin.worker.daily import daily

_LOWEST_PRIORITY = 19


class _Maker:
    """Copying PostgreSQL's rows would hold this process's GIL, so `kiin backup` does it."""

    def __init__(self) -> None:
        self._running: subprocess.Popen[str] | None = None

    def make(self, folder: Path, target: Path) -> None:
        if not engine().is_shared:
            backup.write(folder, target)
            return
        self._running = subprocess.Popen(
            [sys.executable, "-P", "-m", "kiin", "backup", target, "--data", folder],
            env=os.environ | {"KIIN_DATABASE_URL": settings.KIIN_ENGINE.url},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        os.setpriority(os.PRIO_PROCESS, self._running.pid, _LOWEST_PRIORITY)
        _, problem = self._running.communicate()
        if self._running.returncode > 0:
            raise OSError(problem.strip())
        if self._running.returncode:
            raise refusal("not_stored")

    def stop(self) -> None:
        if self._running:
            self._running.kill()


@contextmanager
def backing_up() -> Iterator[None]:
    maker = _Maker()

    def back_up() -> None:
        day = clock.today().isoformat()
        backups.keep(lambda: backup.keep_automatic(settings.KIIN_FOLDER, "daily", day, maker.make))

    task = asyncio.create_task(daily(back_up, clock.today))
    try:
        yield
    finally:
        task.cancel()
        maker.stop()
