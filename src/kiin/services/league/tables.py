"""A term's cross tables, worked out from its games whenever they are asked for."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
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
    unreported,
)
from kiin.services import clock
from kiin.services.league import terms
from kiin.services.league.as_of import Past
from kiin.storage.models import Entrance, Fixture, Term

FORFEITS = {WITHDRAWN: "forfeited_by_withdrawal", SANCTIONED: "forfeited_by_sanction"}


class Division(NamedTuple):
    """A class: its table, its players in the order of their seeds, the games started, and what counts."""

    table: ClassTable
    seats: list[Entrance]
    fixtures: dict[Meeting, Fixture]
    results: dict[Meeting, BoardResult]

    def on_record(self) -> dict[Meeting, BoardResult]:
        """With the forfeits won by a player who withdrew later, which the statuses alone do not give."""
        won: dict[Meeting, BoardResult] = {
            cell.meeting: cell.side
            for line in self.table.lines
            for cell in line.cells
            if line.entrant.status == WITHDRAWN and cell.counted == "win"
        }
        return won | self.results


def divisions(term: Term, supposing: Mapping[int, Status] = {}, until: date | None = None) -> list[Division]:
    """`supposing` gives entries another status, to preview a decision.

    `until` gives the tables at the end of that day. A correction counts from its game's own day.
    """
    fixtures: defaultdict[int | None, dict[Meeting, Fixture]] = defaultdict(dict)
    for fixture in terms.fixtures(term):
        fixtures[fixture.black.class_number][fixture.meeting] = fixture
    counted: defaultdict[int, dict[Meeting, BoardResult]] = defaultdict(dict)
    for row in term.counted_results.all():
        counted[row.class_number][row.meeting] = cast(BoardResult, row.result)
    past = Past(term, until) if until else None
    found = []
    for number, (_, in_class) in enumerate(groupby(terms.players(term), lambda each: each.class_number), 1):
        seats = list(in_class)
        for seat in seats:
            seat.status = past.status_of(seat) if past else seat.status
        entrants = [
            Entrant(seat.name, supposing.get(seat.id, cast(Status, seat.status)), seat.rank) for seat in seats
        ]
        results = unreported(entrants, len(term.legs)) if term.is_imported else {}
        results |= {key: result for key, each in fixtures[number].items() if (result := on_board(each))}
        results |= counted[number]
        if past:
            results = {key: each for key, each in results.items() if past.was_over(number, key)}
        table = class_table(
            term.edition, number, entrants, len(term.legs), results, _forfeits_won(term, seats, entrants)
        )
        found.append(Division(table, seats, fixtures[number], results))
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


def on_board(fixture: Fixture) -> BoardResult | None:
    outcome = fixture.game.outcome
    if outcome is None or outcome.ruling.code in FORFEITS.values():
        return None
    return outcome.winner or UNFINISHED
