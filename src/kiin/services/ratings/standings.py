"""What is stored of the replay: each member's standing and steps."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from django.db import connection

from kiin.rulebooks.ishioto.replay import Replay, wins_and_losses
from kiin.rulings import Ruling
from kiin.services.ratings import ledger, steps
from kiin.storage.models import Member, RatingHistory, Standing


class Packed(NamedTuple):
    member: int
    rating: int
    wins: int
    losses: int
    steps: bytes


def resumed(member_ids: Collection[int]) -> Replay:
    """The replay as it was left, for these members."""
    return Replay(ledger.starts(member_ids), dict(steps.of_each(member_ids)))


def pack(replay: Replay, member: int) -> Packed:
    made = replay.steps[member]
    return Packed(member, replay.ratings[member], *wins_and_losses(member, made), steps.encode(made))


def differing(replay: Replay) -> dict[int, Packed]:
    """The members for whom something else is stored."""
    figures = {row[0]: row for row in Standing.objects.values_list("member", "rating", "wins", "losses")}
    found, unseen = {}, set(replay.ratings)
    for member, stored in steps.packed(replay.ratings):
        unseen.remove(member)
        if (packed := pack(replay, member)) != (*figures.get(member, ()), stored):
            found[member] = packed
    return found | {member: pack(replay, member) for member in unseen}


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
    players = ledger.players_of(book.results.values())
    unfounded = (players | set(Standing.objects.values_list("member", flat=True))) - book.starts.keys()
    for member in sorted(unfounded or differing(book.replay())):
        yield Ruling("rating_differs", facts={"name": names.get(member, member)})
