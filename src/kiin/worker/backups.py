"""The daily backup."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

from django.conf import settings

from kiin.files.children import Children
from kiin.services import clock
from kiin.services.health import backups
from kiin.services.surviving import attempt
from kiin.storage import backup
from kiin.storage.engines import engine
from kiin.worker.daily import daily
from kiin.worker.tasks import running

_COPIER = (sys.executable, "-P", "-m", "kiin", "backup")
# Any lower, and it would never finish on a busy machine.
_NICENESS = 10
_SECONDS_BETWEEN_LOOKS = 3600


def _make(copiers: Children, target: Path) -> None:
    """A copy that would hold this process's GIL is left to `kiin backup`."""
    if not engine().copy_holds_the_gil:
        backup.write_from(engine(), target)
        return
    command = [*_COPIER, str(target), "--data", str(settings.KIIN_FOLDER)]
    with copiers.started(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as copier:
        os.setpriority(os.PRIO_PROCESS, copier.pid, max(os.nice(0), _NICENESS))
        problem = copier.communicate()[1].decode().strip()
    if status := copier.returncode:
        raise OSError(problem if status > 0 else f"The backup was killed by signal {-status}")


async def _watch_age() -> None:
    """It waits first, so that a server which was off for days has time to make its backup."""
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        await asyncio.to_thread(attempt, backups.warn_if_overdue)


@contextmanager
def backing_up() -> Iterator[None]:
    """A demo is thrown away, and its backup must never be copied over the real club's."""
    copiers = Children()

    def back_up() -> None:
        day = clock.today().isoformat()
        backups.keep(
            lambda afresh: backup.keep_automatic(
                settings.KIIN_FOLDER, "daily", day, partial(_make, copiers), afresh=afresh
            )
        )

    try:
        with nullcontext() if settings.KIIN_DEMO else running(daily(back_up, clock.today), _watch_age()):
            yield
    finally:
        copiers.stop()
