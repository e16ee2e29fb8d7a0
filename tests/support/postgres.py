"""With KIIN_TEST_DATABASE_URL, each data folder of the tests stands for a PostgreSQL database of its own."""

import hashlib
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest

SERVER = os.environ.get("KIIN_TEST_DATABASE_URL", "")

needs_postgresql = pytest.mark.skipif(not SERVER, reason="KIIN_TEST_DATABASE_URL is not set")
sqlite_only = pytest.mark.skipif(bool(SERVER), reason="it is about SQLite's own files")

_made = set()


def url_for(folder, template="template0"):
    """The database is made on the first call."""
    name = f"kiin_test_{os.getpid()}_{hashlib.sha256(bytes(Path(folder).resolve())).hexdigest()[:16]}"
    if name not in _made:
        _do(f"CREATE DATABASE {name} ENCODING 'UTF8' TEMPLATE {template}")
        _made.add(name)
    return urlsplit(SERVER)._replace(path=name).geturl()


def environment(arguments, given=None):
    """For `kiin` with these arguments. A test that gives KIIN_DATABASE_URL, even empty, has its way."""
    found = dict(os.environ if given is None else given)
    if SERVER and "--data" in arguments and "KIIN_DATABASE_URL" not in found:
        found["KIIN_DATABASE_URL"] = url_for(arguments[list(arguments).index("--data") + 1])
    return found


def copy_club(source, target):
    """Of a club that nobody is serving."""
    if SERVER:
        url_for(target, template=urlsplit(url_for(source)).path.lstrip("/"))
    return shutil.copytree(source, target)


def ask(folder, statement):
    """The rows that it gives, in whichever database holds the folder's club."""
    opened = psycopg.connect(url_for(folder)) if SERVER else sqlite3.connect(folder / "club.sqlite3")
    with closing(opened) as database, database:
        cursor = database.execute(statement)
        return cursor.fetchall() if cursor.description else []


def drop_all():
    while _made:
        _do(f"DROP DATABASE {_made.pop()} WITH (FORCE)")


def _do(statement):
    with psycopg.connect(SERVER, autocommit=True) as server:
        server.execute(statement)
