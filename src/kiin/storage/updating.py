"""Changing many rows, each in its own way. The ORM's `bulk_update` builds a CASE for every value."""

from collections.abc import Sequence

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def update_each(rows: Sequence[Model], columns: Sequence[str]) -> None:
    """Stores these columns of rows that are all of one table, with one statement."""
    if not rows:
        return
    meta, connection = rows[0]._meta, connections[DEFAULT_DB_ALIAS]
    fields = [each for each in meta.concrete_fields if each.column in columns]
    changes = ", ".join(f'"{each.column}" = %s' for each in fields)
    values = [
        [*(each.get_db_prep_save(each.value_from_object(row), connection) for each in fields), row.pk]
        for row in rows
    ]
    with connection.cursor() as cursor:
        cursor.executemany(f'UPDATE {meta.db_table} SET {changes} WHERE "{meta.pk.column}" = %s', values)
