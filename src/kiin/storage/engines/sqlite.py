"""A club in one file of its data folder."""

import logging
import secrets
import shutil
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

from django.db import DatabaseError, connections, transaction
from filelock import FileLock, Timeout

from kiin.rulings import refusal
from kiin.storage.asking import ask
from kiin.storage.disk import put_in_place
from kiin.storage.engines import NEVER_BACKED_UP, Unusable

DATABASE = "club.sqlite3"
SECRET_KEY = "secret.key"
KEPT_ELSEWHERE = "uses-postgresql"
_MOST_PARAMETERS = 999
# Without fullfsync, macOS leaves a commit in the drive's cache.
_DURABLE = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
_PRAGMAS = f"PRAGMA journal_mode=WAL; {_DURABLE}; PRAGMA wal_autocheckpoint=0"
# 64 MiB. Many rows at once touch their indexes all over, and the usual 2 MiB would spill.
_CACHE_FOR_INDEXES = "PRAGMA cache_size=-65536"

logger = logging.getLogger(__name__)


class Sqlite:
    is_shared = False
    copy_holds_the_gil = False

    def __init__(self, folder: Path, busy_seconds: int = 20, alias: str = "default") -> None:
        self._folder, self._busy_seconds, self._alias = folder.resolve(), busy_seconds, alias
        self._serving = FileLock(self._folder / "serving.lock", timeout=0, thread_local=False)

    def databases(self) -> dict[str, Any]:
        options = {"transaction_mode": "IMMEDIATE", "timeout": self._busy_seconds, "init_command": _PRAGMAS}
        return {
            self._alias: {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": self._folder / DATABASE,
                "CONN_MAX_AGE": None,
                "OPTIONS": options,
            }
        }

    def holds_a_club(self) -> bool:
        self._require_own()
        return (self._folder / DATABASE).exists()

    def _require_own(self) -> None:
        if (self._folder / KEPT_ELSEWHERE).exists():
            raise Unusable(
                f"The club of {self._folder} is kept in PostgreSQL. "
                "Set KIIN_DATABASE_URL, or name another folder with --data. "
                f"If it is not, delete the file {KEPT_ELSEWHERE} there."
            )

    def check(self) -> None:
        self._require_own()
        for name in (SECRET_KEY, DATABASE):
            # Not on a file that exists: closing any handle to a database drops SQLite's locks on it.
            if not (file := self._folder / name).exists():
                file.touch(mode=0o600)

    def secret_key(self) -> str:
        file = self._folder / SECRET_KEY
        if not file.read_text(encoding="ascii").strip():
            with self._making(SECRET_KEY) as part:
                part.write_text(secrets.token_urlsafe(48), encoding="ascii")
        return file.read_text(encoding="ascii").strip()

    def claim_folder(self) -> None:
        """The database's own file does."""

    def spare_connections(self) -> int:
        return sys.maxsize

    def copy_to(self, folder: Path) -> None:
        """It needs no Django. VACUUM leaves behind the free pages, in which deleted rows linger."""
        shutil.copyfile(self._folder / SECRET_KEY, folder / SECRET_KEY)
        with closing(sqlite3.connect(self._folder / DATABASE)) as live:
            live.execute("VACUUM INTO ?", [str(folder.resolve() / DATABASE)])
        with closing(sqlite3.connect(folder / DATABASE)) as copy:
            # A first start that was cut short has not made the table.
            if copy.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [NEVER_BACKED_UP]).fetchall():
                copy.executescript(f"PRAGMA secure_delete=ON; DELETE FROM {NEVER_BACKED_UP}")

    def fill_from(self, folder: Path) -> None:
        """It needs no Django."""
        if self._folder.exists() and any(self._folder.iterdir()):
            raise refusal("folder_not_empty", folder=str(self._folder))
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # The database takes its name last, so a restore that is cut short is never opened as a club.
        for name in (SECRET_KEY, DATABASE):
            with self._making(name) as part:
                shutil.copyfile(folder / name, part)

    @contextmanager
    def _making(self, name: str) -> Iterator[Path]:
        (part := self._folder / f"{name}.part").touch(mode=0o600)
        yield part
        put_in_place(part, self._folder / name)

    def lock_for_writing(self, hint: str = "") -> None:
        """An immediate transaction has the lock already."""

    async def listen(self, hear: Callable[[str], None]) -> None:
        """SQLite gives no hints."""

    def is_aborted(self) -> bool:
        return not connections[self._alias].connection.in_transaction

    def may_have_committed(self) -> bool:
        return False

    def tidy(self) -> None:
        """Checkpoints while holding the write lock. Automatic checkpoints are off.

        Before 3.51.3, SQLite can corrupt a database when a checkpoint races with another connection's write
        or checkpoint. A connection cannot checkpoint inside its own transaction, so a second one does.
        """
        try:
            with transaction.atomic(), closing(sqlite3.connect(self._folder / DATABASE)) as second:
                second.executescript(f"{_DURABLE}; PRAGMA wal_checkpoint(PASSIVE)")
        except (sqlite3.Error, DatabaseError) as error:
            logger.error("A checkpoint failed. Nothing is lost, and it will be tried again: %s", error)

    def insert(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        names, places = ", ".join(f'"{each}"' for each in columns), ", ".join(["%s"] * len(columns))
        with connections[self._alias].cursor() as cursor:
            cursor.execute(_CACHE_FOR_INDEXES)
            cursor.executemany(f'INSERT INTO "{table}" ({names}) VALUES ({places})', rows)  # type: ignore[arg-type]

    def append(self, table: str, columns: Sequence[str], rows: Sequence[Sequence[int | str]]) -> int:
        """In few statements, as each hands over the GIL."""
        places, at_once = f"({','.join(['%s'] * len(columns))})", _MOST_PARAMETERS // len(columns)
        with connections[self._alias].cursor() as cursor:
            for first in range(0, len(rows), at_once):
                some = rows[first : first + at_once]
                statement = (
                    f"INSERT INTO {table} ({','.join(columns)}) VALUES {','.join([places] * len(some))}"
                )
                cursor.execute(statement, [value for row in some for value in row])
            return int(cursor.lastrowid)

    def alone(self, name: str, seconds: float) -> AbstractContextManager[object]:
        return FileLock(self._folder / f"{name}.lock").acquire(timeout=seconds)

    def is_still_alone(self, name: str) -> bool:
        return True

    def mark_as_served(self) -> None:
        if not self._serving.is_locked:
            self._serving.acquire()

    def is_served_by_another(self) -> bool:
        if not (self._folder / DATABASE).exists():
            return False
        try:
            with self._serving:
                return False
        except Timeout:
            return True

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        # Django's own transactions take the write lock.
        self._ask("BEGIN DEFERRED")
        try:
            yield
        finally:
            self._ask("ROLLBACK")

    def damage(self) -> Iterator[str]:
        for pragma in ("integrity_check", "foreign_key_check"):
            yield from (" ".join(map(str, row)) for row in self._ask(f"PRAGMA {pragma}") if row != ("ok",))

    def last_ids(self) -> dict[str, int]:
        return dict(self._ask("SELECT name, seq FROM sqlite_sequence"))

    def go_on_from(self, last_ids: dict[str, int]) -> None:
        highest = self.last_ids()
        highest |= {table: max(last, highest.get(table, 0)) for table, last in last_ids.items()}
        self._ask("DELETE FROM sqlite_sequence")
        self.insert("sqlite_sequence", ("name", "seq"), highest.items())

    def _ask(self, statement: str) -> list[Any]:
        return ask(statement, alias=self._alias)
