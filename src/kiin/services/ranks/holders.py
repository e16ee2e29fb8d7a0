"""The register: who holds which rank, and since when."""

from collections.abc import Collection, Iterator
from datetime import date
from typing import NamedTuple

from django.db.models import Case, Count, F, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Coalesce

from kiin.rulebooks.chushogi_ranks import grants
from kiin.rulebooks.chushogi_ranks.scale import LEVELS, rank_at
from kiin.services import clock, members
from kiin.storage.models import Award, Member, RankAct, Tenure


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


class Past:
    """At the end of a day, by the history as it has been corrected since. The order is the register's."""

    def __init__(self, day: date) -> None:
        day = min(day, clock.today())
        self._held = Tenure.objects.filter(since__lte=day, until__gt=day).exclude(
            member__in=members.absent_on(day)
        )

    def __len__(self) -> int:
        return self._held.count()

    def __getitem__(self, part: slice) -> list[Holder]:
        order = ("-level", "since", "member_id")
        chosen = Tenure.objects.filter(id__in=self._held.order_by(*order).values("id")[part])
        return [
            Holder(key, name, rank_at(level), None if since == date.min else since)
            for key, name, level, since in chosen.order_by(*order).values_list(
                "member", "member__name", "level", "since"
            )
        ]


def _holders() -> QuerySet[Member]:
    return Member.objects.filter(is_active=True, chushogi_rank__gt="")


def _holding(ranks: Collection[str], part: slice) -> list[Holder]:
    own = {"member": OuterRef("id"), "rank": OuterRef("chushogi_rank")}
    brought = RankAct.objects.filter(code=grants.BROUGHT, **own).exclude(day=None).order_by("day")
    since = Coalesce(Subquery(brought.values("day")[:1]), Subquery(Award.objects.filter(**own).values("day")))
    level = Case(*(When(chushogi_rank=rank, then=LEVELS[rank]) for rank in ranks), default=0)
    holders = _holders().filter(chushogi_rank__in=ranks).annotate(since=since).alias(level=level)
    ordered = holders.order_by("-level", F("since").asc(nulls_first=True), "id")
    return [Holder(*row) for row in ordered.values_list(*Holder._fields)[part]]
