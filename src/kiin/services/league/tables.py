"""A term's cross tables, worked out from its games whenever they are asked for."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby, permutations
from typing import NamedTuple, cast

from kiin.rulebooks.postal_league.legs import Meeting, meeting
from kiin.rulebooks.postal_league.table import (
    PLAYING,
    SANCTIONED,
    UNFINISHED,
    WITHDRAWN,
    BoardResult,
    ClassTable,
    Entrant,
    Status,
    class_table,
)
from kiin.services import clock
from kiin.services.league import terms
from kiin.storage.models import Entrance, Fixture, Term

FORFEITS = {WITHDRAWN: "forfeited_by_withdrawal", SANCTIONED: "forfeited_by_sanction"}


class Division(NamedTuple):
    """A class: its table, its players in the order of their seeds, and the games that were started."""

    table: ClassTable
    seats: list[Entrance]
    fixtures: dict[Meeting, Fixture]


def divisions(term: Term, supposing: Mapping[int, Status] = {}) -> list[Division]:
    """`supposing` gives entries another status, to preview a decision."""
    fixtures: defaultdict[int | None, dict[Meeting, Fixture]] = defaultdict(dict)
    for fixture in terms.fixtures(term):
        fixtures[fixture.black.class_number][fixture.meeting] = fixture
    found = []
    for number, (_, in_class) in enumerate(groupby(terms.players(term), lambda each: each.class_number), 1):
        seats = list(in_class)
        entrants = [
            Entrant(seat.name, supposing.get(seat.id, cast(Status, seat.status)), seat.rank) for seat in seats
        ]
        results = {key: result for key, each in fixtures[number].items() if (result := _on_board(each))}
        table = class_table(
            term.edition, number, entrants, len(term.legs), results, _forfeits_won(term, seats, entrants)
        )
        found.append(Division(table, seats, fixtures[number]))
    return found


def division_of(entrance: Entrance, supposing: Status | None = None) -> Division:
    found = divisions(entrance.term, {entrance.id: supposing} if supposing else {})
    return found[cast(int, entrance.class_number) - 1]


def _forfeits_won(term: Term, seats: list[Entrance], entrants: list[Entrant]) -> set[tuple[Meeting, int]]:
    """A withdrawn player had won each game whose leg had begun, and whose other player had already left."""
    left = {
        seed: seat.left_at or clock.wall()
        for seed, (seat, entrant) in enumerate(zip(seats, entrants, strict=True), 1)
        if entrant.status != PLAYING
    }
    return {
        (meeting(leg.number, seed, other), seed)
        for seed, other in permutations(left, 2)
        if entrants[seed - 1].status == WITHDRAWN and left[other] < left[seed]
        for leg in term.legs
        if leg.first_day <= clock.day_of(left[seed])
    }


def _on_board(fixture: Fixture) -> BoardResult | None:
    outcome = fixture.game.outcome
    if outcome is None or outcome.ruling.code in FORFEITS.values():
        return None
    return outcome.winner or UNFINISHED
