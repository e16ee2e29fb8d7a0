"""Go ratings: where they start, how a result moves them, and the ranking."""

from typing import NamedTuple

from django.db.models import QuerySet
from msgspec import to_builtins

from kiin.catalogue import GO_SCALE, rating_scale
from kiin.games.protocol import SIDES, Side, opponent
from kiin.referee.match import Match
from kiin.referee.terms import Terms
from kiin.rulings import Ruling, refusal
from kiin.storage.models import Member, RatingChange, Result, Standing


class Stake(NamedTuple):
    """How a player's rating would change. `loss` is never positive."""

    win: int
    loss: int

    @property
    def of_opponent(self) -> "Stake":
        return Stake(-self.loss, -self.win)


def start(member: Member, rank: str) -> None:
    """Part of a unit."""
    if Standing.objects.filter(member=member).exists():
        raise refusal("rank_already_declared")
    start_all([(member, *GO_SCALE.declare(rank))])


def start_all(starts: list[tuple[Member, int, Ruling]]) -> None:
    """Part of a unit."""
    Standing.objects.bulk_create(Standing(member=member, rating=rating) for member, rating, _ in starts)
    RatingChange.objects.bulk_create(
        RatingChange(member=member, after=rating, ruling_data=to_builtins(ruling))
        for member, rating, ruling in starts
    )


def stake(terms: Terms, black: int, white: int, side: Side) -> Stake:
    """What this side stands to win and to lose."""
    rate = rating_scale(terms).rate
    return Stake(rate(terms, black, white, side)[0], -rate(terms, black, white, opponent(side))[0])


def count_result(match: Match, winner: Side) -> None:
    """Part of a unit. The gain comes from the ratings at the start, and moves those of now."""
    terms = match.state.terms
    result = Result.objects.create(
        game_id=match.id,
        black_id=match.black.id,
        white_id=match.white.id,
        winner=winner,
        terms_data=to_builtins(terms),
    )
    gain, ruling = rating_scale(terms).rate(terms, match.black.rating or 0, match.white.rating or 0, winner)
    for side in SIDES:
        standing = Standing.objects.get(member=match.player(side).id)
        before = standing.rating
        standing.rating += gain if side == winner else -gain
        standing.wins += side == winner
        standing.losses += side != winner
        standing.save()
        RatingChange.objects.create(
            member_id=standing.member_id,
            result=result,
            before=before,
            after=standing.rating,
            ruling_data=to_builtins(ruling),
        )


def history(member: Member) -> QuerySet[RatingChange]:
    """Newest first."""
    return member.rating_changes.select_related("result__black", "result__white").order_by("-id")


def changes_from(game_id: int) -> QuerySet[RatingChange]:
    return RatingChange.objects.filter(result__game=game_id).select_related("member").order_by("id")


def ranking() -> QuerySet[Standing]:
    return Standing.objects.filter(member__is_active=True).select_related("member").order_by("-rating", "-pk")


def place_of(rating: int) -> int:
    """Equal ratings share a place."""
    return ranking().filter(rating__gt=rating).count() + 1
