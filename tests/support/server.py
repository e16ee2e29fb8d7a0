"""A real `kiin serve` in its own process."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.ports import free_port
from tests.support.postgres import environment

KIIN = (sys.executable, "-m", "kiin")


def kiin(*arguments, check=True, env=None):
    done = subprocess.run(
        [*KIIN, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        env=environment(arguments, env),
    )
    assert "Traceback" not in done.stderr
    assert not check or done.returncode == 0, done.stderr
    return done


def eventually(look, seconds=40):
    """The first true answer of `look`."""
    end = time.monotonic() + seconds
    while not (answer := look()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)
    return answer


class Server:
    """With a `shift` file, the server's clock can be put forward, and stays so across restarts."""

    may_log_faults = False

    def __init__(self, *arguments, port=None, shift=None, command=KIIN, env=None, prefix=(), **options):
        port = free_port() if port is None else port
        if shift:
            if not shift.exists():
                shift.write_bytes(bytes(8))
            command = (sys.executable, Path(__file__).with_name("shifted_clock.py"), shift)
        self._shift = shift
        self._folder = tempfile.TemporaryDirectory()
        self._printed = Path(self._folder.name) / "printed"
        with self._printed.open("wb") as printed:
            self.process = subprocess.Popen(
                [*prefix, *map(str, command), "serve", "--port", str(port), *map(str, arguments)],
                stdout=printed,
                stderr=subprocess.STDOUT,
                env=environment(arguments, env),
                **options,
            )
        try:
            self.url = self.printed_like(r"open at (\S+)")
        except BaseException:
            self.kill()
            raise
        self.port = int(self.url.rpartition(":")[2]) if self.url.count(":") > 1 else port

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait(20)
        printed = self.printed
        self._folder.cleanup()
        assert self.may_log_faults or "Traceback" not in printed, printed

    @property
    def printed(self):
        return self._printed.read_text(encoding="utf-8")

    def printed_like(self, pattern):
        def look():
            assert self.process.poll() is None, self.printed
            return re.search(pattern + r"\s", self.printed)

        return eventually(look, 60)[1]

    def kill(self):
        self.process.kill()
        self.process.wait()

    def pass_time(self, seconds):
        with self._shift.open("r+b") as file:
            shift = int.from_bytes(file.read(), sys.byteorder) + int(seconds * 1000)
            file.seek(0)
            file.write(shift.to_bytes(8, sys.byteorder))

    def come_back(self):
        """To the real time, which is the one that the tests' own process goes by."""
        with self._shift.open("r+b") as file:
            file.write(bytes(8))
