"""The register: who holds which rank, and since when."""

from collections.abc import Collection, Iterator
from datetime import date
from typing import NamedTuple

from django.db.models import Case, Count, F, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Coalesce, TruncDate

from kiin.rulebooks.chushogi_ranks import grants
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.scale import LEVELS
from kiin.services import members
from kiin.services.ranks import history
from kiin.storage.models import Award, Member, RankAct


class Holder(NamedTuple):
    id: int
    name: str
    chushogi_rank: str
    since: date | None


class Register:
    """Highest first, and within a rank those who have held it longest. A slice reads only its own ranks."""

    def __init__(self) -> None:
        counts = _holders().values_list("chushogi_rank").annotate(Count("id")).order_by("chushogi_rank")
        self._counts: dict[str, int] = dict(sorted(counts, key=lambda each: -LEVELS[each[0]]))

    def __len__(self) -> int:
        return sum(self._counts.values())

    def __iter__(self) -> Iterator[Holder]:
        return iter(self[:])

    def __getitem__(self, part: slice) -> list[Holder]:
        start, stop, _ = part.indices(len(self))
        ranks, first, skipped = [], 0, 0
        for rank, count in self._counts.items():
            if first + count <= start:
                skipped += count
            elif first < stop:
                ranks.append(rank)
            first += count
        return _holding(ranks, slice(start - skipped, stop - skipped))


def on(day: date) -> list[Holder]:
    """At the end of that day, by the history as it has been corrected since. The order is the register's."""
    careers = rebuild(Member.objects.values_list("id", flat=True), history.up_to(day)).careers
    holders = [
        Holder(key, name, career.rank, career.promotions[-1].day)
        for key, name in members.not_left_by(day).values_list("id", "name")
        if (career := careers.get(key)) and career.promotions
    ]
    return sorted(holders, key=lambda each: (-LEVELS[each.chushogi_rank], each.since or date.min, each.id))


def _holders() -> QuerySet[Member]:
    return Member.objects.filter(is_active=True).exclude(chushogi_rank="")


def _holding(ranks: Collection[str], part: slice) -> list[Holder]:
    own = {"member": OuterRef("id"), "rank": OuterRef("chushogi_rank")}
    brought = RankAct.objects.filter(code=grants.BROUGHT, **own).exclude(at=None).order_by("at", "id")
    since = Coalesce(
        Subquery(brought.values(day=TruncDate("at"))[:1]), Subquery(Award.objects.filter(**own).values("day"))
    )
    level = Case(*(When(chushogi_rank=rank, then=LEVELS[rank]) for rank in ranks), default=0)
    holders = _holders().filter(chushogi_rank__in=ranks).annotate(since=since).alias(level=level)
    ordered = holders.order_by("-level", F("since").asc(nulls_first=True), "id")
    return [Holder(*row) for row in ordered.values_list(*Holder._fields)[part]]
