"""A disk that can be made full. It is never the machine's own."""

import errno
import os
import resource
import subprocess
from contextlib import contextmanager, suppress

from tests.support.processes import children_of

_MOST_BYTES = 2 << 30


class SmallDisk:
    """A tmpfs, which takes only the memory that its files do."""

    name = "tmpfs"

    def __init__(self, folder):
        self._folder = folder

    def can_fill(self, writer_pid):
        return True

    @contextmanager
    def full(self, writer_pid):
        ballast = self._folder / "ballast"
        usage = os.statvfs(self._folder)
        self._resize((usage.f_blocks - usage.f_bfree) * usage.f_frsize + (4 << 20))
        with ballast.open("wb", buffering=0) as file:
            try:
                while True:
                    file.write(bytes(1 << 20))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
        try:
            yield
        finally:
            ballast.unlink()
            self._resize(_MOST_BYTES)

    def _resize(self, size):
        subprocess.run(["mount", "-o", f"remount,size={size}", self._folder], check=True)


class LimitedFiles:
    """Where nothing may be mounted, the writing process and its children may write to no file."""

    name = "RLIMIT_FSIZE"

    def can_fill(self, writer_pid):
        """In a container, even root may be forbidden to limit a process of the user postgres."""
        with suppress(PermissionError):
            return bool(resource.prlimit(writer_pid, resource.RLIMIT_FSIZE))
        return False

    @contextmanager
    def full(self, writer_pid):
        usual = resource.prlimit(writer_pid, resource.RLIMIT_FSIZE)
        self._limit(writer_pid, (0, usual[1]))
        try:
            yield
        finally:
            self._limit(writer_pid, usual)

    def _limit(self, writer_pid, limits):
        for pid in (writer_pid, *children_of(writer_pid)):
            with suppress(ProcessLookupError):
                resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def disk_at(folder):
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", f"size={_MOST_BYTES},mode=755", "kiin-faults", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        yield LimitedFiles()
        return
    try:
        yield SmallDisk(folder)
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)
