"""Processes that Kiin waits for. Ctrl+C does not reach them, and a server that is stopping ends them."""

import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from subprocess import PIPE, CompletedProcess, Popen
from typing import Any

from kiin.rulings import refusal

Command = str | Sequence[str]


class Children:
    """Work that `stop` has cut short, or that comes after it, raises Refused."""

    def __init__(self) -> None:
        self._running: set[Popen[bytes]] = set()
        self._stopped = threading.Event()

    @contextmanager
    def started(self, command: Command, **options: Any) -> Iterator[Popen[bytes]]:
        """A session of its own would also escape any niceness, so it has one only if that is asked for."""
        group = None if options.get("start_new_session") else 0
        with Popen(command, stdin=PIPE, process_group=group, **options) as child:
            self._running.add(child)
            try:
                self._require_not_stopped()
                yield child
                if child.wait():
                    self._require_not_stopped()
            finally:
                self._running.discard(child)
                _kill(child)

    def run(self, command: Command, given: bytes, seconds: float, **options: Any) -> CompletedProcess[bytes]:
        """Raises TimeoutExpired."""
        with self.started(command, **options) as child:
            printed, complaint = child.communicate(given, seconds)
        return CompletedProcess(command, child.returncode, printed, complaint)

    def stop(self) -> None:
        self._stopped.set()
        for child in self._running.copy():
            _kill(child)

    def _require_not_stopped(self) -> None:
        if self._stopped.is_set():
            raise refusal("not_confirmed")


def _kill(child: Popen[bytes]) -> None:
    """With whatever it has started. Its group holds its orphans, but not a program such as `timeout`."""
    if child.returncode is not None:
        return
    import psutil  # slow to load, and seldom needed

    descendants = []
    with suppress(psutil.Error):  # it has just ended
        descendants = psutil.Process(child.pid).children(recursive=True)
    with suppress(OSError):
        if sys.platform == "win32":
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)
    for each in descendants:
        with suppress(psutil.Error):
            each.kill()


children = Children()
