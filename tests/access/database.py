"""What the database holds, apart from what the server changes unasked."""

from functools import cache

from django.apps import apps
from django.db import connection, models

from kiin.services import announcements

# Processes tell each other that they live, a finished game is put in the library, and a letter is sent.
_RESTLESS_MODELS = ("LastBackup", "Presence", "Process", "Readings", "Sighting", "Signal", "Trouble")
_STEADY_ROWS = {"Record": "source_id IS NULL"}
_RESTLESS_COLUMNS = {"Club": ("probes",), "Letter": ("delivery",)}


def _as_text(field):
    column = connection.ops.quote_name(field.column)
    value = f"LENGTH({column})" if isinstance(field, models.BinaryField) else column
    return f"COALESCE(CAST({value} AS TEXT), '-')"


def _select(model):
    name = model.__name__
    fields = [
        each for each in model._meta.concrete_fields if each.name not in _RESTLESS_COLUMNS.get(name, ())
    ]
    row = " || ' ' || ".join(map(_as_text, fields))
    return f"SELECT '{name}', {row} FROM {model._meta.db_table} WHERE {_STEADY_ROWS.get(name, 'TRUE')}"


@cache
def _query():
    """One for all the tables, as the walk asks hundreds of times."""
    every = apps.get_app_config("kiin").get_models(include_auto_created=True)
    return " UNION ALL ".join(_select(model) for model in every if model.__name__ not in _RESTLESS_MODELS)


def contents():
    # Or the server would go on with an earlier one in the middle of a comparison.
    while announcements.carry_on():
        pass
    with connection.cursor() as cursor:
        cursor.execute(_query())
        return set(cursor.fetchall())


def changed_since(before):
    """The names of the models."""
    return sorted({name for name, _ in contents() ^ before})
