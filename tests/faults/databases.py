"""The two databases, read from outside. PostgreSQL is a cluster of the suite's own, on loopback."""

import asyncio
import os
import pwd
import signal
import sqlite3
import subprocess
from contextlib import ExitStack, closing
from pathlib import Path

import psycopg

from kiin.storage.engines.sqlite import DATABASE
from tests.faults.processes import reserved_port, until

PROGRAMS = max(
    Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: int(path.parent.name), default=None
)
SHUTDOWNS = {"fast": signal.SIGINT, "immediate": signal.SIGQUIT}


class Sqlite:
    settings = {}

    def __init__(self, data):
        self._file = data / DATABASE

    async def start(self):
        """It has no process of its own."""

    def rows(self, query):
        with closing(sqlite3.connect(f"file:{self._file}?mode=ro", uri=True)) as connection:
            return connection.execute(query).fetchall()


class Cluster(ExitStack):
    def __init__(self, folder, log):
        super().__init__()
        self._folder, self._port, self._process = folder, reserved_port(self), None
        self._url = f"postgresql://kiin@127.0.0.1:{self._port}/postgres"
        self.settings = {"KIIN_DATABASE_URL": self._url}
        self._options = {
            "cwd": "/",
            "stdout": self.enter_context(log.open("ab")),
            "stderr": subprocess.STDOUT,
        }
        folder.mkdir(mode=0o700)
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            owner = pwd.getpwnam("postgres")
            os.chown(folder, owner.pw_uid, owner.pw_gid)
            self._options |= {"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": []}
        # With small segments, a full disk soon reaches the write-ahead log too.
        options = ["--username=kiin", "--auth=trust", "--encoding=UTF8", "--no-locale", "--wal-segsize=1"]
        subprocess.run([PROGRAMS / "initdb", *options, "--no-sync", folder], check=True, **self._options)
        self.callback(self._end, "immediate")

    @property
    def pid(self):
        return self._process.pid

    async def start(self):
        """Also after PostgreSQL has given up by itself, as it may on a full disk."""
        await until(self._is_ready, "PostgreSQL")

    async def stop(self, mode):
        await asyncio.to_thread(self._end, mode)

    def rows(self, query):
        with psycopg.connect(self._url) as connection:
            return connection.execute(query).fetchall()

    def is_held_up(self):
        """Whether a client has left a transaction standing while it has the write lock."""
        return self.rows(
            "SELECT 1 FROM pg_stat_activity JOIN pg_locks USING (pid) WHERE state = 'idle in transaction'"
            " AND locktype = 'advisory' AND mode = 'ExclusiveLock' AND granted"
            " AND state_change < now() - interval '0.1 s'"
        )

    async def _is_ready(self):
        if self._process is None or self._process.poll() is not None:
            address = ["-h", "127.0.0.1", "-p", str(self._port), "-k", ""]
            self._process = subprocess.Popen(
                [PROGRAMS / "postgres", "-D", self._folder, *address, "-c", "max_connections=200"],
                **self._options,
            )
        try:
            return await asyncio.to_thread(self.rows, "SELECT 1")
        except psycopg.OperationalError:
            return False

    def _end(self, mode):
        if self._process:
            self._process.send_signal(SHUTDOWNS[mode])
            self._process.wait(60)
