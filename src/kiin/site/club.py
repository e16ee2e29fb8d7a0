"""Opening a club's data folder: its secret key, its database and its writer."""

import hashlib
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django
from django.conf import settings
from django.db import DatabaseError, connection
from filelock import FileLock, Timeout

from kiin.mail.servers import BadSetting, mail_settings
from kiin.rulings import refusal
from kiin.site import settings as common
from kiin.site.private import keep_private
from kiin.storage import backup

LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "[::1]")
_PRAGMAS = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA wal_autocheckpoint=0"


class CannotStart(Exception):
    """Its message says what is wrong and what to do."""


@contextmanager
def open_club(
    folder: Path,
    url: str | None = None,
    *,
    to_serve: bool = False,
    busy_seconds: int = 20,
    **overrides: object,
) -> Iterator[None]:
    """Prepares the folder if it is new, and sets Django up on it. A process can open only one club."""
    if os.environ.get("KIIN_DATABASE_URL"):
        raise CannotStart(
            "KIIN_DATABASE_URL is set, but this version stores a club only in SQLite. Unset it."
        )
    try:
        mail = mail_settings({} if overrides.get("KIIN_DEMO") else os.environ)
    except BadSetting as error:
        raise CannotStart(str(error)) from None
    serving = FileLock(folder / "serving.lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        keep_private(folder)
        if to_serve:
            # Before migrating, or a newer Kiin would change the tables under a running one.
            serving.acquire()
        with FileLock(folder / "opening.lock"):
            fixed = {name: value for name, value in vars(common).items() if name.isupper()}
            settings.configure(
                **(fixed | _of_folder(folder, busy_seconds) | _of_address(url) | mail | overrides)
            )
            django.setup()
            _migrate()
    except Timeout:
        raise CannotStart(f"Another kiin serve is already using {folder}.") from None
    except (OSError, sqlite3.Error, DatabaseError) as error:
        raise CannotStart(f"The data folder {folder} cannot be used: {error}") from error

    from kiin.services.store import writer

    writer.start()
    try:
        yield
    finally:
        writer.stop()
        connection.close()
        serving.release()


def _of_folder(folder: Path, busy_seconds: int) -> dict[str, Any]:
    key_file, database = folder / backup.SECRET_KEY, folder.resolve() / backup.DATABASE
    for file in (key_file, database):
        # Not on a file that exists: closing any handle to a database drops SQLite's locks on it.
        if not file.exists():
            file.touch(mode=0o600)
    key = key_file.read_text(encoding="ascii").strip()
    if not key:
        key = secrets.token_urlsafe(48)
        key_file.write_text(key, encoding="ascii")
    # Browsers share cookies between ports, so each club on a machine needs names of its own.
    club = hashlib.sha256(key.encode()).hexdigest()[:8]
    return {
        "SECRET_KEY": key,
        "KIIN_FOLDER": folder.resolve(),
        "KIIN_UNSENT_MAIL": folder.resolve() / "unsent-mail",
        "SESSION_COOKIE_NAME": f"kiin_session_{club}",
        "CSRF_COOKIE_NAME": f"kiin_csrf_{club}",
        "DATABASES": {
            "default": {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": database,
                "CONN_MAX_AGE": None,
                "OPTIONS": {
                    "transaction_mode": "IMMEDIATE",
                    "timeout": busy_seconds,
                    "init_command": _PRAGMAS,
                },
            }
        },
    }


def _of_address(url: str | None) -> dict[str, Any]:
    if url is None:
        return {"ALLOWED_HOSTS": list(LOOPBACK_HOSTS)}
    address = urlsplit(url)
    is_secure = address.scheme == "https"
    host = address.hostname or ""
    return {
        "ALLOWED_HOSTS": [f"[{host}]" if ":" in host else host, *LOOPBACK_HOSTS],
        "CSRF_TRUSTED_ORIGINS": [url],
        "SESSION_COOKIE_SECURE": is_secure,
        "CSRF_COOKIE_SECURE": is_secure,
        "LANGUAGE_COOKIE_SECURE": is_secure,
        "KIIN_URL": url,
    }


def _migrate() -> None:
    from django.core.management import call_command
    from django.db.migrations.executor import MigrationExecutor

    from kiin.storage import own_rules

    executor = MigrationExecutor(connection)
    known = executor.loader.disk_migrations
    if any(name not in known for name in executor.loader.applied_migrations):
        raise refusal("data_is_newer")
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        if executor.loader.applied_migrations:
            backup.keep_automatic(
                settings.KIIN_FOLDER, "before-upgrade", f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
            )
        call_command("migrate", verbosity=0)
    # There is none while the first is being written.
    if any(app == "kiin" for app, _ in known):
        own_rules.refresh()
