"""Writing many rows in a unit. A model instance for each would hold the writer ten times as long.

The rows' values are as the database takes them: a date is ISO text, and so is JSON.
"""

from collections.abc import Sequence
from typing import Any

from django.db import connection
from django.db.models import Model

Rows = Sequence[Sequence[Any]]


def add(like: Model, columns: Sequence[str], rows: Rows) -> None:
    """Their other columns are those of `like`, which is not saved."""
    others = {
        field.attname: field.get_db_prep_save(field.pre_save(like, add=True), connection)
        for field in like._meta.concrete_fields
        if not field.primary_key and field.attname not in columns
    }
    _run(_insert(type(like), (*columns, *others)), [(*row, *others.values()) for row in rows])


def put(model: type[Model], columns: Sequence[str], rows: Rows) -> None:
    """The first column is the key. A row takes the place of one that has its key."""
    taken = ", ".join(f'"{each}" = excluded."{each}"' for each in columns[1:])
    _run(f'{_insert(model, columns)} ON CONFLICT ("{columns[0]}") DO UPDATE SET {taken}', rows)


def update(model: type[Model], columns: Sequence[str], rows: Rows) -> None:
    """Each row ends with its id. The ORM's `bulk_update` would build a CASE for every value."""
    changes = ", ".join(f'"{each}" = %s' for each in columns)
    _run(f"UPDATE {model._meta.db_table} SET {changes} WHERE id = %s", rows)


def save(model: type[Model], columns: Sequence[str], changed: Sequence[Model]) -> None:
    """As `update`, from instances that are at hand."""
    fields = [each for each in model._meta.concrete_fields if each.attname in columns]
    rows = [
        [*(field.get_db_prep_save(field.value_from_object(each), connection) for field in fields), each.pk]
        for each in changed
    ]
    update(model, [field.attname for field in fields], rows)


def _insert(model: type[Model], columns: Sequence[str]) -> str:
    names, places = ", ".join(f'"{each}"' for each in columns), ", ".join(["%s"] * len(columns))
    return f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({places})"


def _run(statement: str, rows: Rows) -> None:
    if rows:
        with connection.cursor() as cursor:
            cursor.executemany(statement, rows)
