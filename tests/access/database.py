"""What the database holds, apart from what the server changes unasked."""

from functools import cache

from django.apps import apps
from django.db import connection

from kiin.storage.models import Club, Letter, Presence, Process, Record, Sighting, Signal

# Processes tell each other that they live, a finished game is put in the library, and a letter is sent.
_LEFT_OUT = (Presence, Process, Sighting, Signal)
_ROWS = {Record: {"source": None}}
_RESTLESS_COLUMNS = {Club: ("probes",), Letter: ("delivery",)}


@cache
def _queries():
    """Compiled once, as the walk asks hundreds of times."""
    queries = {}
    for model in apps.get_app_config("kiin").get_models(include_auto_created=True):
        if model not in _LEFT_OUT:
            restless = _RESTLESS_COLUMNS.get(model, ())
            columns = [each.attname for each in model._meta.concrete_fields if each.name not in restless]
            rows = model._base_manager.filter(**_ROWS.get(model, {})).order_by("pk").values_list(*columns)
            queries[model.__name__] = rows.query.sql_with_params()
    return queries


def contents():
    with connection.cursor() as cursor:
        return {name: cursor.execute(*query).fetchall() for name, query in _queries().items()}


def changed_since(before):
    """The names of the models."""
    return [name for name, rows in contents().items() if rows != before[name]]
