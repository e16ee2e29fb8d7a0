"""Keeping a club's files from the machine's other users."""

import os
import stat
from contextlib import suppress
from pathlib import Path

_OTHERS = stat.S_IRWXG | stat.S_IRWXO
# Named one by one, as the folder may hold other things of its owner's.
_OWN = ("club.sqlite3*", "secret.key", "*.lock", "backups", "backups/*", "unsent-mail")


def keep_private(folder: Path) -> None:
    """Covers what this process will make, and what a copy or an archive has left readable."""
    os.umask(_OTHERS)
    # A folder such as /tmp, or a volume that another user owns, is not the club's to close.
    with suppress(PermissionError):
        if not folder.stat().st_mode & stat.S_ISVTX:
            _close(folder)
    for pattern in _OWN:
        for path in folder.glob(pattern):
            # A server beside this process may have just removed it.
            with suppress(FileNotFoundError):
                _close(path)


def _close(path: Path) -> None:
    if (mode := stat.S_IMODE(path.stat().st_mode)) & _OTHERS:
        path.chmod(mode & ~_OTHERS)
