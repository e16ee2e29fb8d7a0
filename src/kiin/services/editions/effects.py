"""What an edition would do to the club's members. Nothing is stored, and the writer is not asked."""

from collections.abc import Callable, Iterator
from copy import copy
from datetime import date
from typing import Any, NamedTuple

from msgspec.structs import replace

from kiin.catalogue.editions import GO_EDITIONS, LEAGUE_EDITIONS, RANK_EDITIONS, edition_of_term
from kiin.presentation.changes import Change
from kiin.rulebooks.chushogi_ranks.edition import Edition as RankEdition
from kiin.rulebooks.chushogi_ranks.history import Amendment
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.scale import level_of
from kiin.rulebooks.ishioto.edition import Edition as GoEdition
from kiin.rulebooks.ishioto.handicap import table_handicap
from kiin.rulebooks.ishioto.ranks import rank_of
from kiin.rulebooks.postal_league.edition import Edition as LeagueEdition
from kiin.rulings import Ruling
from kiin.services import clock, games
from kiin.services.editions import in_force
from kiin.services.league import rosters, tables, terms
from kiin.services.ranks import history
from kiin.services.ratings import ranking
from kiin.storage.models import Member, Term

_RECENT_GAMES = 200
# No stored edition has this number, so no event is taken to have opened under a draft.
_DRAFT = -1


class Effect(NamedTuple):
    heading: Ruling
    changes: list[Change]


def of(book: str, edition: Any, first_day: date) -> list[Effect]:
    return list(_BY_BOOK[book](replace(edition, number=_DRAFT), first_day))


def _on_go(new: GoEdition, first_day: date) -> Iterator[Effect]:
    old = in_force.go()
    standings = ranking.ranked().select_related("member").order_by("-rating", "pk")
    rated = {each.member_id: each for each in standings}
    ranks = (
        Change(each.member.name, Ruling("rank_shown"), rank_of(old, each.rating), rank_of(new, each.rating))
        for each in rated.values()
    )
    yield _effect(Ruling("effect_on_go_ranks"), ranks)
    recent = games.listed().filter(is_rated=True).values_list("black", "white")[:_RECENT_GAMES]
    pairs = [
        (rated[one], rated[other])
        for one, other in sorted({tuple(sorted(pair)) for pair in recent})
        if one in rated and other in rated
    ]
    handicaps = (
        Change(
            one.member.name,
            Ruling("against", facts={"name": other.member.name}),
            _handicap(old, abs(one.rating - other.rating)),
            _handicap(new, abs(one.rating - other.rating)),
        )
        for one, other in pairs
    )
    yield _effect(Ruling("effect_on_handicaps"), handicaps)


def _handicap(edition: GoEdition, gap: int) -> Ruling:
    if gap >= edition.rated_gap_limit:
        return Ruling("free_games_only")
    return Ruling("handicap_shown", facts=table_handicap(edition, gap)._asdict())


def _on_league(new: LeagueEdition, first_day: date) -> Iterator[Effect]:
    shelf = LEAGUE_EDITIONS.holding([*LEAGUE_EDITIONS.dated[1:], (first_day, new)])
    if (term := terms.taking_entries()) and edition_of_term(term.year, clock.today(), shelf) is new:
        heading = Ruling("effect_on_draft", facts={"term": term.number})
        yield _effect(heading, _compared(term, new, _seats, "seat_label"))
    elif term:
        yield Effect(Ruling("no_effect_on_draft", facts={"term": term.number}), [])
    if term := terms.listed().exclude(issued_on=None).first():
        heading = Ruling("effect_on_table", facts={"term": term.number})
        yield _effect(heading, _compared(term, new, _lines, "line_label"))


def _compared(
    term: Term, new: LeagueEdition, look: Callable[[Term], dict[int, tuple[str, Ruling]]], what: str
) -> Iterator[Change]:
    supposed = copy(term)
    supposed.supposed_edition = new
    after = look(supposed)
    for key, (name, before) in look(term).items():
        yield Change(name, Ruling(what), before, after[key][1] if key in after else None)


def _seats(term: Term) -> dict[int, tuple[str, Ruling]]:
    return {
        seat.entrance.id: (seat.name, Ruling("seat_shown", facts={"class": number, "seed": seed}))
        for number, seats in enumerate(rosters.roster(term).classes, 1)
        for seed, seat in enumerate(seats, 1)
    }


def _lines(term: Term) -> dict[int, tuple[str, Ruling]]:
    return {
        seat.id: (
            seat.name,
            Ruling("line_shown", facts={"place": line.place, "points": line.points, "carry": line.carry}),
        )
        for division in tables.divisions(term)
        for seat, line in zip(division.seats, division.table.lines, strict=True)
    }


def _on_ranks(new: RankEdition, first_day: date) -> Iterator[Effect]:
    happenings = [*history.happenings(None), Amendment(first_day, new)]
    held = Member.objects.only("name", "chushogi_rank").in_bulk()
    rises = (
        Change(held[each].name, Ruling("rank_shown"), held[each].chushogi_rank, career.rank)
        for each, career in rebuild(held, happenings).careers.items()
        if career.level > level_of(held[each].chushogi_rank)
    )
    yield _effect(Ruling("effect_of_look_back"), rises)


def _effect(heading: Ruling, changes: Iterator[Change]) -> Effect:
    return Effect(heading, [change for change in changes if change.before != change.after])


_BY_BOOK: dict[str, Callable[[Any, date], Iterator[Effect]]] = {
    GO_EDITIONS.book: _on_go,
    LEAGUE_EDITIONS.book: _on_league,
    RANK_EDITIONS.book: _on_ranks,
}
