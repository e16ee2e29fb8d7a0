"""Where a rating starts, and how a game played here moves it."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from msgspec import json

from kiin.catalogue import rating_scale, scale_on
from kiin.games.protocol import Side, opponent
from kiin.referee.match import Match
from kiin.referee.terms import Terms
from kiin.rulebooks.ishioto.replay import Counted, Replay, Start, day_at, place_on
from kiin.rulebooks.ishioto.terms import handicap_of
from kiin.rulings import Ruling, refusal
from kiin.services import clock
from kiin.services.ratings import ledger, standings
from kiin.storage import bulk
from kiin.storage.models import Game, Member, RatingStart, Standing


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
    start_all([(member, *scale_on(clock.today()).declare(rank))])


def start_all(
    starts: Iterable[tuple[Member, int, Ruling]], days: Mapping[int, date | None] | None = None
) -> None:
    """Part of a unit, for members who have no rating yet. `days` has the ratings' dates, by member id."""
    dated, begun, rows = days or {}, {}, []
    for member, rating, ruling in starts:
        begun[member.id] = Start(rating, day := dated.get(member.id))
        rows.append((member.id, rating, day.isoformat() if day else None, json.encode(ruling).decode()))
    like = RatingStart(at=clock.as_datetime(clock.wall()))
    bulk.add(like, ("member_id", "rating", "day", "ruling_data"), rows)
    replay = Replay(begun)
    standings.store(standings.pack(replay, member) for member in replay.ratings)


def stake(terms: Terms, black: int, white: int, side: Side) -> Stake:
    """What this side stands to win and to lose."""
    rate = rating_scale(terms).rate
    return Stake(rate(terms, black, white, side)[0], -rate(terms, black, white, opponent(side))[0])


def present_place(black: int, white: int) -> int:
    """Part of the unit that starts a rated game, whose gain will come from the ratings at this place (G8)."""
    return place_on(_today(standings.resumed((black, white))), ledger.last_number())


def count_result(match: Match, winner: Side) -> None:
    """Part of a unit."""
    terms, players = match.state.terms, (match.black.id, match.white.id)
    replay = standings.resumed(players)
    day, number = _today(replay), ledger.last_number() + 1
    began = Game.objects.values_list("ledger_place", flat=True).get(id=match.id)
    conditions = ledger.conditions_of(terms.edition, *handicap_of(terms))
    result = Counted(place_on(day, number), *players, conditions, winner, began)
    row = ledger.as_row(result, number, day)
    row.game_id = match.id
    row.save(force_insert=True)
    replay.count([result])
    standings.store(standings.pack(replay, member) for member in players)


def _today(replay: Replay) -> date:
    """No earlier than these players' last results, though the clock or the time zone has been put back."""
    return max([clock.today(), *(day_at(steps[-1].place) for steps in replay.steps.values() if steps)])
