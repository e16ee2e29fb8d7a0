"""Telling a database that is away from a fault of Kiin's own."""

from django.db import InterfaceError, OperationalError

# PostgreSQL has ended a transaction that stood idle, or is read-only after a failover.
_OUTAGES_CALLED_INTERNAL = ("25P03", "25006")


def is_outage(fault: BaseException | None) -> bool:
    code = getattr(fault and fault.__cause__, "sqlstate", None)
    return isinstance(fault, OperationalError | InterfaceError) or code in _OUTAGES_CALLED_INTERNAL
