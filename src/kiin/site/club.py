"""Opening a club: its settings, its database and its writer."""

import hashlib
import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, Error, connection

from kiin.mail.servers import BadSetting, mail_settings
from kiin.site import checks, tuning
from kiin.site import settings as common
from kiin.site.private import keep_private
from kiin.site.variables import running_settings
from kiin.storage import backup, schema
from kiin.storage.engines import Engine, Unusable, engine
from kiin.storage.engines.sqlite import Sqlite

LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "[::1]")
_MOST_SECONDS_OF_ANOTHER_UPGRADE = 3600

logger = logging.getLogger(__name__)


class CannotStart(Exception):
    """Its message says what is wrong and what to do."""


@contextmanager
def open_club(folder: Path, url: str | None = None, **options: Any) -> Iterator[None]:
    """A process can open only one club."""
    prepare(folder, url, **options)
    with writing():
        yield


def database_url() -> str:
    return os.environ.get("KIIN_DATABASE_URL", "").strip()


def require_club(folder: Path) -> None:
    with explaining_faults(folder):
        if not _engine(database_url(), folder).holds_a_club():
            raise CannotStart(
                "There is no club in the database that KIIN_DATABASE_URL names."
                if database_url()
                else f"There is no club in {folder}. Name its data folder with --data."
            )


def connect(folder: Path, url: str | None = None, *, busy_seconds: int = 20, **overrides: object) -> None:
    """Sets Django up, and changes nothing in the database."""
    tuning.for_a_quick_start()
    is_demo = overrides.get("KIIN_DEMO")
    with explaining_faults(folder):
        mail = mail_settings({} if is_demo else os.environ)
        running = running_settings(os.environ)
        checks.require_sqlite()
        checks.require_writable(folder)
        chosen = _engine("" if is_demo else database_url(), folder, busy_seconds)
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        keep_private(folder)
        fixed = {name: value for name, value in vars(common).items() if name.isupper()}
        own = {
            "KIIN_ENGINE": chosen,
            "DATABASES": chosen.databases(),
            "KIIN_FOLDER": folder.resolve(),
            "KIIN_UNSENT_MAIL": folder.resolve() / "unsent-mail",
        }
        settings.configure(**(fixed | own | _of_address(url) | mail | running | overrides))
        django.setup()
        chosen.check()


def database_of(folder: Path) -> Engine:
    """To back up or restore, for which SQLite needs no Django and no file made."""
    if not database_url():
        return Sqlite(folder)
    connect(folder)
    return engine()


def prepare(folder: Path, url: str | None = None, *, to_serve: bool = False, **options: Any) -> None:
    """Makes the club if it is new, and upgrades it if it is old."""
    connect(folder, url, **options)
    with explaining_faults(folder), engine().alone("opening", _MOST_SECONDS_OF_ANOTHER_UPGRADE):
        if to_serve and not engine().is_shared:
            if engine().is_served_by_another():
                raise CannotStart(f"Another kiin serve is already using {folder}.")
            engine().mark_as_served()
        engine().claim_folder()
        settings.SECRET_KEY = key = engine().secret_key()
        # Browsers share cookies between ports, so each club on a machine needs names of its own.
        club = hashlib.sha256(key.encode()).hexdigest()[:8]
        settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME = f"kiin_session_{club}", f"kiin_csrf_{club}"
        if _bring_up_to_date() and to_serve and not settings.KIIN_DEMO:
            # A mistyped folder or database would otherwise pass for a club that has lost everything.
            logger.info(
                "There was no club in %s, so a new one is made", "PostgreSQL" if database_url() else folder
            )


@contextmanager
def writing() -> Iterator[None]:
    from kiin.services.store import writer

    writer.start()
    try:
        yield
    finally:
        writer.stop()
        connection.close()


@contextmanager
def explaining_faults(folder: Path) -> Iterator[None]:
    try:
        yield
    except (BadSetting, Unusable) as error:
        raise CannotStart(str(error)) from None
    except (OSError, sqlite3.Error, Error) as error:
        is_remote = isinstance(error, Error) and engine().is_shared
        place = "The PostgreSQL database" if is_remote else f"The data folder {folder}"
        raise CannotStart(f"{place} cannot be used: {error}") from error


def _engine(url: str, folder: Path, busy_seconds: int = 20) -> Engine:
    if not url:
        return Sqlite(folder, busy_seconds)
    if find_spec("psycopg") is None:
        raise CannotStart(
            "KIIN_DATABASE_URL needs PostgreSQL's driver. In the clone: pip install '.[postgres]'"
        )
    from kiin.storage.engines.postgresql import Postgresql

    return Postgresql(url, folder, busy_seconds)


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


def _bring_up_to_date() -> bool:
    """Answers whether the club is new."""
    from kiin.storage import own_rules
    from kiin.storage.models import Club

    if not (taken := schema.taken(DEFAULT_DB_ALIAS)):
        schema.create(DEFAULT_DB_ALIAS)
    elif taken != schema.newest():
        if engine().is_served_by_another():
            raise CannotStart(
                "This Kiin must upgrade the club's data, which an older one is still serving. "
                "Stop every kiin serve of this club first."
            )
        backup.keep_automatic(settings.KIIN_FOLDER, "before-upgrade", f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}")
        schema.migrate(DEFAULT_DB_ALIAS, schema.newest())
    _, is_new = Club.objects.get_or_create(id=1)
    own_rules.refresh()
    return is_new
