"""What an amended ledger does to ratings, ranks and places."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from kiin.catalogue import scale_on
from kiin.presentation.changes import Change
from kiin.presentation.wording.ledger import names
from kiin.rulebooks.ishioto.replay import Replay, places
from kiin.services import clock
from kiin.services.ratings import ranking
from kiin.storage.models import Member


class Move(NamedTuple):
    member: int
    rating_before: int
    rating_after: int
    place_before: int
    place_after: int


def made_by(replay: Replay) -> list[Move]:
    """How a replay differs from the ranking, those whose ratings move most first."""
    before = dict(ranking.ranked().values_list("member", "rating"))
    after = {member: replay.ratings.get(member, rating) for member, rating in before.items()}
    was, now = places(before), places(after)
    found = [
        Move(member, before[member], after[member], was[member], now[member])
        for member in before
        if (before[member], was[member]) != (after[member], now[member])
    ]
    return sorted(found, key=lambda move: (-abs(move.rating_after - move.rating_before), move.member))


def as_changes(found: Sequence[Move], day: date | None = None) -> list[Change]:
    rank_of = cache(scale_on(day or clock.today()).rank_of)
    called = Member.objects.only("name").in_bulk([move.member for move in found])
    return [
        Change(called[move.member].name, what, before, after)
        for move in found
        if move.member in called
        for what, before, after in (
            (names.RATING, move.rating_before, move.rating_after),
            (names.GO_RANK, rank_of(move.rating_before), rank_of(move.rating_after)),
            (names.PLACE, move.place_before, move.place_after),
        )
        if before != after
    ]
