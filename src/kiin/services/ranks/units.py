"""How an officer's command on ranks runs, and the moment at which what it enters counts."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from kiin.rulings import Ruling, refusal
from kiin.services import clock, officers
from kiin.services.store import writer
from kiin.storage.models import Member, Role

P = ParamSpec("P")
T = TypeVar("T")


def director_unit(work: Callable[Concatenate[Member, P], T]) -> Callable[Concatenate[Member, P], T]:
    @wraps(work)
    def run(officer: Member, /, *args: P.args, **kwargs: P.kwargs) -> T:
        def checked() -> T:
            officers.require(officer, Role.DIRECTOR)
            return work(officer, *args, **kwargs)

        return writer.run(checked)

    return run


def recorded(officer: Member, ruling: Ruling, role: Role = Role.DIRECTOR) -> Ruling:
    """Part of a unit."""
    officers.record_act(officer, role, ruling.code, **ruling.facts)
    return ruling


def require_disinterest(officer: Member, *member_ids: int) -> None:
    if officer.id in member_ids:
        raise refusal("own_case")


def now() -> datetime:
    return clock.as_datetime(clock.wall())


def moment_on(day: date) -> datetime:
    """What is entered for an earlier day comes after all else of that day. Raises Refused."""
    clock.require_past(day)
    return clock.as_datetime(min(clock.wall(), clock.start_of(day + timedelta(days=1)) - 1))
