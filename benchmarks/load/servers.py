"""Starting Kiin and the relay on loopback, and reading their CPU time and memory from /proc."""

import multiprocessing
import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx

from benchmarks.load.filling import fill

KIIN = (sys.executable, "-m", "kiin")
SPAWN = multiprocessing.get_context("spawn")


class Server:
    """`command` takes the port as its last argument."""

    def __init__(self, *command):
        self._command = command
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        command = [*self._command, str(self.port)]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True)
        while not self._is_ready():
            if self._process.poll() is not None:
                sys.exit("The server did not start.")
            time.sleep(0.02)

    def kill(self):
        os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        # Its workers hold the port a moment longer.
        while self._is_listening():
            time.sleep(0.01)

    def cpu_seconds(self):
        """Its own, and its database server's."""
        return _cpu_seconds(_family(self._process.pid)), _cpu_seconds(self._database_pids())

    def kibibytes(self):
        pages = sum(
            int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in _family(self._process.pid)
        )
        return pages * os.sysconf("SC_PAGE_SIZE") / 1024

    def _database_pids(self):
        return []

    def _is_ready(self):
        return self._is_listening()

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Kiin(Server):
    def __init__(self, folder, workers, postgresql):
        super().__init__(*KIIN, "serve", "--data", folder, "--workers", str(workers), "--port")
        self.folder, self.postgresql = folder, postgresql

    def _database_pids(self):
        """The club's connections, and the processes that serve every database."""
        if self.postgresql is None:
            return []
        connection, name = self.postgresql
        query = "SELECT pid FROM pg_stat_activity WHERE datname = %s OR datname IS NULL"
        return [pid for (pid,) in connection.execute(query, [name])]

    def _is_ready(self):
        return (
            self._is_listening()
            and httpx.get(f"{self.address}/healthz", trust_env=False, timeout=120).is_success
        )


def relay():
    return Server(sys.executable, "-m", "benchmarks.load.relay")


@contextmanager
def new_club(options, games, onlookers=0):
    """Kiin, not yet started, and what its club holds."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgresql = options.postgresql and stack.enter_context(_new_database(options.postgresql))
        with ProcessPoolExecutor(1, SPAWN) as apart:
            filled = apart.submit(fill, folder, games, onlookers).result()
        yield Kiin(folder, options.workers, postgresql), filled


@contextmanager
def _new_database(url):
    import psycopg

    name = f"kiin_load_{secrets.token_hex(4)}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        os.environ["KIIN_DATABASE_URL"] = urlsplit(url)._replace(path=name).geturl()
        try:
            yield connection, name
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _family(pid):
    yield pid
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(FileNotFoundError):
            for child in children.read_text().split():
                yield from _family(child)


def _cpu_seconds(pids):
    ticks = 0
    for pid in pids:
        with suppress(FileNotFoundError):
            ticks += sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")
