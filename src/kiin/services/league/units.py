"""How each of the league's commands runs: whole, by somebody entitled, and with the legs up to date."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.db import connection

from kiin.services import officers
from kiin.services.league import calendar
from kiin.services.store import writer
from kiin.storage.models import Member, Role

P = ParamSpec("P")
T = TypeVar("T")


def unit(work: Callable[P, T]) -> Callable[P, T]:
    @wraps(work)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        def up_to_date() -> T:
            calendar.catch_up()
            return work(*args, **kwargs)

        # A reply by mail is a unit already.
        return up_to_date() if connection.in_atomic_block else writer.run(up_to_date)

    return run


def secretary_unit(work: Callable[Concatenate[Member, P], T]) -> Callable[Concatenate[Member, P], T]:
    @wraps(work)
    def checked(officer: Member, /, *args: P.args, **kwargs: P.kwargs) -> T:
        officers.require(officer, Role.SECRETARY)
        return work(officer, *args, **kwargs)

    return unit(checked)


def proxy(actor: Member, member: Member) -> Member | None:
    """The secretary, where one acts for a member who wrote or telephoned. Nobody else may."""
    if actor == member:
        return None
    officers.require(actor, Role.SECRETARY)
    return actor
