"""From when to when each member held each rank. It is stored from each rebuild, for past registers."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from kiin.rulebooks.chushogi_ranks.career import Career
from kiin.rulebooks.chushogi_ranks.scale import LEVELS
from kiin.services.parts import in_parts
from kiin.storage import bulk
from kiin.storage.models import Tenure


class Held(NamedTuple):
    level: int
    since: date
    until: date


def of(career: Career) -> list[Held]:
    """Highest first. A rank that was left on the day it was gained has none."""
    found, until = [], date.max
    for promotion in reversed(career.promotions):
        if (since := promotion.day or date.min) < until:
            found.append(Held(LEVELS[promotion.rank], since, until))
            until = since
    return found


def differing(careers: Mapping[int, Career]) -> dict[int, list[Held]]:
    """Of the members for whom something else is stored."""
    stored = defaultdict(list)
    for ids in in_parts(careers):
        rows = Tenure.objects.filter(member__in=ids).order_by("member_id", "-level")
        for member, *held in rows.values_list("member", *Held._fields):
            stored[member].append(Held(*held))
    return {member: held for member, career in careers.items() if (held := of(career)) != stored[member]}


def store(tenures: Mapping[int, list[Held]]) -> None:
    """Part of a unit. They take the place of all that these members have."""
    for ids in in_parts(tenures):
        Tenure.objects.filter(member__in=ids).delete()
    new = [
        (member, level, since.isoformat(), until.isoformat())
        for member, held in tenures.items()
        for level, since, until in held
    ]
    bulk.add(Tenure(), ("member_id", *Held._fields), new)
