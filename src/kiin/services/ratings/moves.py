"""What an amended ledger does to ratings, ranks and places."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from django.db.models import Count

from kiin.catalogue import scale_on
from kiin.presentation.changes import Change
from kiin.presentation.wording.ledger import names
from kiin.rulebooks.ishioto.replay import Replay, places_of_ratings
from kiin.services import clock
from kiin.services.parts import in_parts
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
    ranked = ranking.ranked()
    moved = {
        member: rating
        for ids in in_parts(replay.ratings)
        for member, rating in ranked.filter(pk__in=ids).values_list("member", "rating")
        if rating != replay.ratings[member]
    }
    was, now = _places(moved.values(), [replay.ratings[member] for member in moved])
    # Of all the other members, only those who are passed are read.
    passed = ranked.filter(rating__in=[rating for rating in was if was[rating] != now[rating]])
    before = dict(passed.values_list("member", "rating")) | moved
    after = before | {member: replay.ratings[member] for member in moved}
    found = [Move(member, old, after[member], was[old], now[after[member]]) for member, old in before.items()]
    return sorted(found, key=lambda move: (-abs(move.rating_after - move.rating_before), move.member))


def _places(left: Collection[int], taken: Collection[int]) -> tuple[dict[int, int], dict[int, int]]:
    """Each rating's place, before and after some members leave their ratings for others."""
    holders = Counter(dict.fromkeys((*left, *taken), 0))
    holders.update(dict(ranking.ranked().values_list("rating").annotate(Count("pk")).order_by("rating")))
    before = places_of_ratings(holders)
    holders.subtract(left)
    holders.update(taken)
    return before, places_of_ratings(holders)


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
