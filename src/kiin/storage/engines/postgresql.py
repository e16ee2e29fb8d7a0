"""A club in a PostgreSQL database, which any number of processes on any hosts may serve."""

import asyncio
import secrets
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
import psycopg
from django.db import Error, connection, transaction
from psycopg.conninfo import conninfo_to_dict

from kiin.rulings import refusal
from kiin.storage.asking import ask
from kiin.storage.engines import Unusable, transfer
from kiin.storage.engines.sqlite import DATABASE, KEPT_ELSEWHERE, SECRET_KEY, Sqlite

_KIIN = 0x4B49494E  # the first half of each advisory lock's key
_CHANNEL = "kiin"
_RETRY_SECONDS = 0.05
_RECONNECT_SECONDS = 0.5
# A host that vanishes must not keep a connection, or the write lock, for the hours that TCP allows.
_CONNECTION = {
    "application_name": "kiin",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "tcp_user_timeout": 15_000,
}
_SESSION = {
    "synchronous_commit": "on",
    "idle_in_transaction_session_timeout": "15s",
    "tcp_keepalives_idle": "10",
    "tcp_keepalives_interval": "2",
    "tcp_user_timeout": "15000",
    # Compiling a query costs more than any of Kiin's takes.
    "jit": "off",
}
_HOLDERS = """SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND granted AND classid = %s AND objid = %s
    AND objsubid = 2 AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""
_SEQUENCES = """SELECT table_name, pg_get_serial_sequence(quote_ident(table_name), column_name)
    FROM information_schema.columns WHERE is_identity = 'YES' AND table_schema = current_schema()"""


def _key(name: str) -> tuple[int, int]:
    return _KIIN, zlib.crc32(name.encode()) >> 1


def _unreachable(error: Exception) -> Unusable:
    return Unusable(
        f"PostgreSQL cannot be used: {' '.join(str(error).split())}\n"
        "See that it is running, that the database exists, and that KIIN_DATABASE_URL is right."
    )


class Postgresql:
    is_shared = True
    copy_holds_the_gil = True

    def __init__(self, url: str, folder: Path, busy_seconds: int = 20) -> None:
        self._folder = folder
        self._holders: dict[str, int] = {}
        try:
            given: dict[str, Any] = conninfo_to_dict(url)
        except psycopg.Error:
            # Its message may quote the password.
            given = {}
        # An @ in the password would put the rest of it in the host's name, and so in messages.
        if not given.get("dbname") or "@" in given.get("host", "") + given["dbname"]:
            raise Unusable(
                "KIIN_DATABASE_URL is not understood. Write it like "
                "postgresql://USER:PASSWORD@HOST/DATABASE, "
                "with any @ : / or % in the password percent-encoded."
            )
        session = _SESSION | {"lock_timeout": f"{busy_seconds}s"}
        options = [*(f"-c {name}={value}" for name, value in session.items()), given.get("options", "")]
        self._parameters: dict[str, Any] = _CONNECTION | given | {"options": " ".join(options)}

    def databases(self) -> dict[str, Any]:
        # What a transaction reads after it has the write lock must include the commit before.
        options = self._parameters | {"isolation_level": psycopg.IsolationLevel.READ_COMMITTED}
        return {
            "default": {
                "ENGINE": "django.db.backends.postgresql",
                "NAME": options.pop("dbname"),
                "CONN_MAX_AGE": None,
                "CONN_HEALTH_CHECKS": True,
                "OPTIONS": options,
            }
        }

    def check(self) -> None:
        try:
            [(encoding, is_standby)] = ask("SELECT current_setting('server_encoding'), pg_is_in_recovery()")
        except Error as error:
            raise _unreachable(error) from None
        if encoding != "UTF8":
            raise Unusable(
                f"The database's encoding is {encoding}, and Kiin needs UTF8. "
                "Make one with: createdb --encoding=UTF8 --locale=C.UTF-8 --template=template0 NAME"
            )
        if is_standby:
            raise Unusable("KIIN_DATABASE_URL names a standby, which cannot be written. Name the primary.")

    def holds_a_club(self) -> bool:
        try:
            with psycopg.connect(**self._parameters) as database:
                return database.execute("SELECT to_regclass('kiin_secret')").fetchall() != [(None,)]
        except psycopg.Error as error:
            raise _unreachable(error) from None

    def spare_connections(self) -> int:
        [(spare,)] = ask(
            """SELECT current_setting('max_connections')::int
                - current_setting('superuser_reserved_connections')::int - count(*) + 1
            FROM pg_stat_activity WHERE datname IS NOT NULL AND usename IS NOT NULL"""
        )
        return int(spare)

    def secret_key(self) -> str:
        """It is in the database, so that a new host needs nothing but the URL."""
        if "kiin_secret" not in connection.introspection.table_names():
            self._adopt_key(secrets.token_urlsafe(48))
        return str(ask("SELECT key FROM kiin_secret")[0][0])

    def _adopt_key(self, key: str) -> None:
        ask("CREATE TABLE kiin_secret AS SELECT %s::text AS key", key)

    def claim_folder(self) -> None:
        """Only a restore may take over the folder of a club on SQLite, which could be the newer one."""
        if (self._folder / DATABASE).exists() and not (self._folder / KEPT_ELSEWHERE).exists():
            raise Unusable(
                f"{self._folder} holds a club on SQLite, but KIIN_DATABASE_URL is set. To use that club, "
                "unset the variable. To move it, run kiin backup without the variable, and then kiin restore "
                "with it. To use the database as it is, name another folder with --data."
            )
        (self._folder / KEPT_ELSEWHERE).touch(mode=0o600)

    def copy_to(self, folder: Path) -> None:
        self.claim_folder()
        (folder / SECRET_KEY).write_text(self.secret_key(), encoding="ascii")
        transfer.to_folder(self, folder)

    def fill_from(self, folder: Path) -> None:
        """All or nothing: PostgreSQL can take back even the making of tables."""
        if Sqlite(self._folder).is_served_by_another():
            raise Unusable(f"Stop the server of {self._folder} first, or its later moves would stay behind.")
        with self.alone("opening", 0), transaction.atomic():
            if connection.introspection.table_names():
                raise refusal("database_not_empty")
            self._adopt_key(Sqlite(folder).secret_key())
            transfer.from_folder(folder, self)
        (self._folder / KEPT_ELSEWHERE).touch(mode=0o600)

    def lock_for_writing(self, hint: str = "") -> None:
        ask("SELECT pg_advisory_xact_lock(%s, %s), pg_notify(%s, %s)", *_key("writing"), _CHANNEL, hint)

    async def listen(self, hear: Callable[[str], None]) -> None:
        while True:
            with suppress(psycopg.Error):
                async with await psycopg.AsyncConnection.connect(autocommit=True, **self._parameters) as ear:
                    await ear.execute(f"LISTEN {_CHANNEL}")
                    async for notification in ear.notifies():
                        hear(notification.payload)
            await asyncio.sleep(_RECONNECT_SECONDS)

    def is_aborted(self) -> bool:
        return bool(connection.connection.info.transaction_status != psycopg.pq.TransactionStatus.INTRANS)

    def may_have_committed(self) -> bool:
        return True

    def tidy(self) -> None:
        """Autovacuum does it."""

    def insert(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        names = ", ".join(f'"{each}"' for each in columns)
        with (
            connection.wrap_database_errors,
            connection.cursor() as cursor,
            cursor.copy(f'COPY "{table}" ({names}) FROM STDIN') as copy,
        ):
            for row in rows:
                copy.write_row(row)

    def append(self, table: str, columns: Sequence[str], rows: Sequence[Sequence[int | str]]) -> int:
        """As one parameter, since the driver spends microseconds on each."""
        names = ", ".join(columns)
        [(last,)] = ask(
            f"""WITH added AS (
                INSERT INTO {table} ({names}) SELECT {names}
                FROM json_populate_recordset(NULL::{table}, %s) WITH ORDINALITY
                ORDER BY ordinality RETURNING id
            ) SELECT max(id) FROM added""",
            msgspec.json.encode([dict(zip(columns, row, strict=True)) for row in rows]).decode(),
        )
        return int(last)

    @contextmanager
    def alone(self, name: str, seconds: float) -> Iterator[None]:
        end = time.monotonic() + seconds
        while not (taken := ask("SELECT pg_backend_pid() WHERE pg_try_advisory_lock(%s, %s)", *_key(name))):
            if time.monotonic() >= end:
                raise TimeoutError(name)
            time.sleep(_RETRY_SECONDS)
        self._holders[name] = taken[0][0]
        try:
            yield
        finally:
            # A connection that has broken has given the lock up already.
            with suppress(Error):
                ask("SELECT pg_advisory_unlock(%s, %s)", *_key(name))

    def is_still_alone(self, name: str) -> bool:
        return (self._holders.get(name),) in ask(_HOLDERS, *_key(name))

    def mark_as_served(self) -> None:
        ask("SELECT pg_advisory_lock_shared(%s, %s)", *_key("serving"))

    def is_served_by_another(self) -> bool:
        return bool(ask(f"{_HOLDERS} AND pid <> pg_backend_pid()", *_key("serving")))

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        with transaction.atomic():
            ask("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            ask("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield

    def damage(self) -> Iterator[str]:
        """PostgreSQL enforces its keys at each commit, and reports a damaged page when it is read."""
        yield from ()

    def last_ids(self) -> dict[str, int]:
        return {
            table: last
            for table, sequence in ask(_SEQUENCES)
            for (last,) in ask(f"SELECT last_value FROM {sequence} WHERE is_called")
        }

    def go_on_from(self, last_ids: dict[str, int]) -> None:
        for table, sequence in ask(_SEQUENCES):
            if last := last_ids.get(table):
                ask("SELECT setval(%s, %s)", sequence, last)
