"""Runs `kiin` commands in forks of one process that has loaded the libraries, so that a restart is quick.

Usage: python -m tests.faults.launcher STEP_FILE LOG_FILE

It reads a command from standard input, and prints its process id. After an empty line it kills what is left
of that process's group, and prints its exit status. Each command's wall clock is off by the milliseconds in
STEP_FILE.
"""

import gc
import json
import mmap
import os
import signal
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

from django.utils import timezone

# None of these needs Django's settings, reads a clock or opens a club.
_LOADED_ONCE = (
    "a2wsgi",
    "django.contrib.auth.hashers",
    "django.core.handlers.wsgi",
    "django.core.management.commands.migrate",
    "django.db.migrations.executor",
    "django.db.backends.postgresql.base",
    "django.db.backends.sqlite3.base",
    "django.forms",
    "django.shortcuts",
    "django.template.defaulttags",
    "django.test",
    "django.views.generic",
    "filelock",
    "imapclient",
    "pydantic.main",
    "pydantic.fields",
    "pydantic.type_adapter",
    "smtplib",
    "uvicorn.protocols.http.httptools_impl",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
    "uvloop",
    "xlsxwriter",
)
_PACKAGES_LOADED_ONCE = ("kiin.files", "kiin.presentation", "kiin.rulebooks")


def _step_the_wall_clock(step_file):
    with Path(step_file).open("r+b") as file:
        step = memoryview(mmap.mmap(file.fileno(), 8)).cast("q")
    real_time_ns = time.time_ns
    time.time_ns = lambda: real_time_ns() + step[0] * 1_000_000
    time.time = lambda: time.time_ns() / 1e9
    timezone.now = lambda: datetime.fromtimestamp(time.time(), UTC)


def _fork_for_each_command(log_file):
    """Returns only in a fork, with its command."""
    while line := sys.stdin.readline():
        if (pid := os.fork()) == 0:
            os.setsid()
            os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
            log = os.open(log_file, os.O_WRONLY | os.O_APPEND)
            os.dup2(log, 1)
            os.dup2(log, 2)
            return json.loads(line)
        print(pid, flush=True)
        # The end of input counts too, so no server outlives the suite.
        sys.stdin.readline()
        with suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
    sys.exit()


if __name__ == "__main__":
    _step_the_wall_clock(sys.argv[1])
    for name in _LOADED_ONCE:
        import_module(name)
    for name in _PACKAGES_LOADED_ONCE:
        for found in walk_packages(import_module(name).__path__, f"{name}."):
            import_module(found.name)
    # The rest is compiled once, even where no bytecode is kept beside the source.
    sys.dont_write_bytecode, sys.pycache_prefix = False, str(Path(sys.argv[2]).with_name("bytecode"))
    gc.freeze()
    module, *arguments = _fork_for_each_command(sys.argv[2])
    import_module(module).main(arguments)
