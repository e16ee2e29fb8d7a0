"""What is stored of the replay: each member's standing, steps and timeline."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from kiin.rulebooks.ishioto.replay import Replay, wins_and_losses
from kiin.services.parts import in_parts
from kiin.services.ratings import ledger, steps, timelines
from kiin.storage import bulk
from kiin.storage.models import RatingHistory, RatingTimeline, Standing


class Packed(NamedTuple):
    member: int
    rating: int
    wins: int
    losses: int
    steps: bytes
    timeline: bytes


def resumed(member_ids: Collection[int]) -> Replay:
    """The replay as it was left, for these members."""
    return Replay(ledger.starts(member_ids), dict(steps.of_each(member_ids)))


def pack(replay: Replay, member: int) -> Packed:
    made = replay.steps[member]
    timeline = timelines.encode(member, replay.starts[member], made)
    return Packed(
        member, replay.ratings[member], *wins_and_losses(member, made), steps.encode(made), timeline
    )


def stored(member_ids: Collection[int]) -> Iterator[Packed]:
    """A member who lacks any part is left out."""
    whole = Standing.objects.annotate(
        steps=Subquery(RatingHistory.objects.filter(pk=OuterRef("pk")).values("steps")),
        timeline=Subquery(RatingTimeline.objects.filter(pk=OuterRef("pk")).values("ratings")),
    )
    for ids in in_parts(sorted(member_ids)):
        rows = whole.filter(pk__in=ids)
        yield from (Packed(*row) for row in rows.values_list(*Packed._fields) if None not in row)


def differing(replay: Replay) -> dict[int, Packed]:
    """The members for whom something else is stored."""
    found, unseen = {}, set(replay.ratings)
    for old in stored(replay.ratings):
        unseen.remove(old.member)
        if (packed := pack(replay, old.member)) != old:
            found[old.member] = packed
    return found | {member: pack(replay, member) for member in unseen}


def store(packs: Iterable[Packed]) -> None:
    """Part of a unit."""
    rows = list(packs)
    bulk.put(Standing, ("member_id", "rating", "wins", "losses"), [row[:4] for row in rows])
    bulk.put(RatingHistory, ("member_id", "steps"), [(row.member, row.steps) for row in rows])
    bulk.put(RatingTimeline, ("member_id", "ratings"), [(row.member, row.timeline) for row in rows])
