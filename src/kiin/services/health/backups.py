"""Copying the day's backup off the machine, and keeping note of how that and the backup went."""

import logging
import os
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from kiin.files.blotting import without_secrets
from kiin.files.children import children
from kiin.referee.clock import MINUTE
from kiin.rulings import Refused
from kiin.services import clock
from kiin.services.health import troubles
from kiin.services.store import writer
from kiin.storage.backup import AUTOMATIC
from kiin.storage.models import Concern, LastBackup

_MOST_SECONDS = 3600
_OVERDUE = 2 * 24 * 60 * MINUTE

logger = logging.getLogger(__name__)


def keep(make: Callable[[bool], Path]) -> None:
    """A backup counts only once it has been copied, if the club has a command for that."""
    try:
        # The first copy is of the club as it is now, and not as it was before its founding that morning.
        has_copied = settings.KIIN_FOLDER / AUTOMATIC / "copied"
        file = make(bool(settings.KIIN_BACKUP_COMMAND) and not has_copied.exists())
        if settings.KIIN_BACKUP_COMMAND:
            _copy_away(file)
            has_copied.touch()
    except Refused:
        raise  # it was stopped with the server
    except Exception as fault:
        with suppress(Refused):
            troubles.failed(Concern.BACKUP, str(fault))
        raise
    made_at = int(file.stat().st_mtime * 1000)
    if made_at != last_made_at():
        writer.run(lambda: LastBackup.objects.update_or_create({"at": made_at}, id=1))
        logger.info("The day's backup is in %s", file)
    troubles.worked(Concern.BACKUP)


def warn_if_overdue() -> None:
    """A backup that hangs never fails. One that has failed has a better reason to show."""
    if clock.wall() - (last_made_at() or 0) > _OVERDUE and not troubles.is_failing(Concern.BACKUP):
        troubles.failed(Concern.BACKUP, "No backup has finished in the last two days")


def last_made_at() -> int | None:
    return LastBackup.objects.values_list("at", flat=True).first()


def _copy_away(file: Path) -> None:
    without_passwords = {name: value for name, value in os.environ.items() if not name.startswith("KIIN_")}
    try:
        done = children.run(
            settings.KIIN_BACKUP_COMMAND,
            b"",
            _MOST_SECONDS,
            shell=True,
            env=without_passwords | {"BACKUP": str(file)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,  # with no terminal, ssh fails and says why, rather than wait at a prompt
        )
    except subprocess.TimeoutExpired:
        # Its own message quotes the command, which may hold a password.
        raise OSError(f"KIIN_BACKUP_COMMAND took over {_MOST_SECONDS} seconds") from None
    if done.returncode:
        # A secret that the cut had halved would no longer be recognised.
        last_words = without_secrets(done.stderr.decode(errors="replace").strip())[-200:]
        raise OSError(f"KIIN_BACKUP_COMMAND exited with {done.returncode}: {last_words}")
