"""Plain SQL, for what the ORM cannot say or would take longer to build than to run."""

from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections


def ask(statement: str, *values: Any, alias: str = DEFAULT_DB_ALIAS) -> list[Any]:
    with connections[alias].cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall()) if cursor.description else []
