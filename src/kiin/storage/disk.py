"""Putting a file in place so that a power cut leaves it whole or absent."""

import errno
import os
from pathlib import Path

# Windows and some network file systems have no way to sync a folder.
_CANNOT_SYNC_A_FOLDER = (errno.EACCES, errno.EINVAL, errno.ENOTSUP)


def put_in_place(written: Path, target: Path) -> None:
    _sync(written, os.O_RDWR)
    written.replace(target)
    try:
        _sync(target.parent, os.O_RDONLY)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC_A_FOLDER:
            raise


def _sync(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
