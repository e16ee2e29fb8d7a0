"""What is stored of the replay: each member's standing and steps."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from django.db import connection
from msgspec import msgpack

from kiin.rulebooks.ishioto.replay import Replay, Step, wins_and_losses
from kiin.rulings import Ruling
from kiin.services.ratings import ledger
from kiin.storage.models import Member, RatingHistory, Standing

_STEPS = msgpack.Decoder(list[Step])


class Packed(NamedTuple):
    member: int
    rating: int
    wins: int
    losses: int
    steps: bytes


def resumed(member_ids: Collection[int] | None = None) -> Replay:
    """The replay as it was left, for these members or for all."""
    rows = (
        RatingHistory.objects.all() if member_ids is None else RatingHistory.objects.filter(pk__in=member_ids)
    )
    steps = {member: _STEPS.decode(packed) for member, packed in rows.values_list("member", "steps")}
    starts = ledger.starts(member_ids)
    return Replay({member: start for member, start in starts.items() if member in steps}, steps)


def pack(replay: Replay, member: int) -> Packed:
    steps = replay.steps[member]
    return Packed(member, replay.ratings[member], *wins_and_losses(member, steps), msgpack.encode(steps))


def differing(replay: Replay) -> dict[int, Packed]:
    """The members for whom something else is stored."""
    figures = {row[0]: row for row in Standing.objects.values_list("member", "rating", "wins", "losses")}
    steps = dict(RatingHistory.objects.values_list("member", "steps"))
    packs = (pack(replay, member) for member in replay.ratings)
    return {
        each.member: each for each in packs if each != (*figures.get(each.member, ()), steps.get(each.member))
    }


def store(packs: Iterable[Packed]) -> None:
    """Part of a unit. Model instances would hold the writer ten times as long."""
    rows = list(packs)
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {Standing._meta.db_table} (member_id, rating, wins, losses) "
            "VALUES (%s, %s, %s, %s) ON CONFLICT (member_id) DO UPDATE "
            "SET rating = excluded.rating, wins = excluded.wins, losses = excluded.losses",
            [row[:4] for row in rows],
        )
        cursor.executemany(
            f"INSERT INTO {RatingHistory._meta.db_table} (member_id, steps) VALUES (%s, %s) "
            "ON CONFLICT (member_id) DO UPDATE SET steps = excluded.steps",
            [(row.member, row.steps) for row in rows],
        )


def faults() -> Iterator[Ruling]:
    """For `kiin verify`."""
    names = dict(Member.objects.values_list("id", "name"))
    book = ledger.Ledger()
    players = {member for result in book.results.values() for member in (result.black, result.white)}
    unfounded = (players | set(Standing.objects.values_list("member", flat=True))) - book.starts.keys()
    for member in sorted(unfounded or differing(book.replay())):
        yield Ruling("rating_differs", facts={"name": names.get(member, member)})
