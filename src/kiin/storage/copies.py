"""One row for each of many members. The ORM would prepare every column again for each, holding the writer."""

from collections.abc import Sequence

from django.db import connection
from django.db.models import Model

from kiin.storage.engines import engine


def insert_copies(row: Model, columns: Sequence[str], values: Sequence[Sequence[int | str]]) -> None:
    """A copy of the unsaved row for each of `values`, which fill `columns`."""
    if not values:
        return
    fields = [each for each in row._meta.concrete_fields if not (each.primary_key or each.column in columns)]
    shared = [each.get_db_prep_save(each.pre_save(row, add=True), connection) for each in fields]
    names = [*columns, *(str(each.column) for each in fields)]
    engine().insert(row._meta.db_table, names, [(*own, *shared) for own in values])
