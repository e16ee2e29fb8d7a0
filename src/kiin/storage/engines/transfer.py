"""Copying a club between PostgreSQL and the SQLite file of a backup, in whatever version it is."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.models import Model
from django.db.utils import ConnectionHandler

from kiin.storage import schema
from kiin.storage.engines import NEVER_BACKED_UP, Engine
from kiin.storage.engines.sqlite import DATABASE, Sqlite

FILE = "file"
_ROWS_AT_ONCE = 2000


def to_folder(database: Engine, folder: Path) -> None:
    with attached(folder) as file, database.snapshot():
        tables = _make_tables(DEFAULT_DB_ALIAS, FILE)
        kept = [model for model in tables if model._meta.db_table != NEVER_BACKED_UP]
        with transaction.atomic(FILE):
            _copy_rows(kept, DEFAULT_DB_ALIAS, FILE, file)
            file.go_on_from(database.last_ids())


def from_folder(folder: Path, database: Engine) -> None:
    """Inside a transaction."""
    with attached(folder) as file:
        tables = _make_tables(FILE, DEFAULT_DB_ALIAS)
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            # Django has made some of them immediate for the rest of the transaction.
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")
        _copy_rows(tables, FILE, DEFAULT_DB_ALIAS, database)
        database.go_on_from(file.last_ids())


@contextmanager
def attached(folder: Path) -> Iterator[Sqlite]:
    """Meanwhile Django knows the folder's database as `FILE`."""
    plain = ConnectionHandler(
        {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / DATABASE}}
    )
    connections[FILE] = DatabaseWrapper(plain.settings[DEFAULT_DB_ALIAS], FILE)
    try:
        with closing(connections[FILE]):
            yield Sqlite(folder, alias=FILE)
    finally:
        del connections[FILE]


def _make_tables(source: str, target: str) -> list[type[Model]]:
    steps = schema.taken(source)
    return schema.create(target) if steps == schema.newest() else schema.migrate(target, steps)


def _copy_rows(tables: list[type[Model]], source: str, target: str, into: Engine) -> None:
    """Inside a transaction, as foreign keys are checked only by the commit."""
    connection = connections[target]
    for model in tables:
        table, fields = model._meta.db_table, model._meta.concrete_fields
        with connection.cursor() as cursor:
            # Migrations make rows too.
            cursor.execute(f'DELETE FROM "{table}"')
        rows = (
            model._base_manager.using(source).order_by("pk").values_list(*(each.attname for each in fields))
        )
        into.insert(
            table,
            [str(each.column) for each in fields],
            (
                [field.get_db_prep_save(value, connection) for field, value in zip(fields, row, strict=True)]
                for row in rows.iterator(_ROWS_AT_ONCE)
            ),
        )
