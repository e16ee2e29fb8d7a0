"""A term's cross tables, worked out from its games whenever they are asked for."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from itertools import groupby, permutations
from typing import Any, NamedTuple, cast

import msgspec

from kiin.referee.state import Outcome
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
from kiin.storage.models import Entrance, Term

FORFEITS = {WITHDRAWN: "forfeited_by_withdrawal", SANCTIONED: "forfeited_by_sanction"}
_OF_A_SEAT = ("term", "class_number", "seed", "name", "rank", "status", "left_at", "member__name")


class Started(NamedTuple):
    """A game that has a board here. `result` is the board's."""

    game_id: int
    leg: int
    result: BoardResult | None
    ended_at: int | None


class Division(NamedTuple):
    """A class: its table, its players in the order of their seeds, the games started, and what counts."""

    table: ClassTable
    seats: list[Entrance]
    fixtures: dict[Meeting, Started]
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


def divisions(
    term: Term,
    class_numbers: Collection[int] | None = None,
    *,
    supposing: Mapping[int, Status] = {},
    until: date | None = None,
) -> list[Division]:
    """With no `class_numbers`, all. `supposing` gives entries another status, to preview a decision.

    `until` gives the tables at the end of that day. A correction counts from its game's own day.
    """
    players = terms.players(term).only(*_OF_A_SEAT)
    seated = list(players if class_numbers is None else players.filter(class_number__in=class_numbers))
    classes = {
        cast(int, number): list(seats) for number, seats in groupby(seated, lambda each: each.class_number)
    }
    started, counted = _started(term, classes), _counted(term, classes)
    past = Past(term, until) if until else None
    found = []
    for number, seats in classes.items():
        for seat in seats:
            seat.status = past.status_of(seat) if past else seat.status
        entrants = [
            Entrant(seat.name, supposing.get(seat.id, cast(Status, seat.status)), seat.rank) for seat in seats
        ]
        results = unreported(entrants, term.leg_count) if term.is_imported else {}
        results |= {key: each.result for key, each in started[number].items() if each.result}
        results |= counted[number]
        if past:
            ends = {key: each.ended_at for key, each in started[number].items()}
            results = {key: each for key, each in results.items() if past.was_over(key.leg, ends.get(key))}
        table = class_table(
            term.edition, number, entrants, term.leg_count, results, _forfeits_won(term, seats, entrants)
        )
        found.append(Division(table, seats, started[number], results))
    return found


def division_of(entrance: Entrance, supposing: Status | None = None) -> Division:
    number = cast(int, entrance.class_number)
    return divisions(entrance.term, [number], supposing={entrance.id: supposing} if supposing else {})[0]


def _started(term: Term, class_numbers: Collection[int]) -> defaultdict[int, dict[Meeting, Started]]:
    found: defaultdict[int, dict[Meeting, Started]] = defaultdict(dict)
    rows: Iterable[tuple[Any, ...]] = terms.fixtures_in(term, class_numbers).values_list(
        "black__class_number", "leg", "black__seed", "white__seed", "game", "game__outcome_data", "ended_at"
    )
    for number, leg, black, white, game_id, outcome, ended_at in rows:
        found[number][Meeting(leg, black, white)] = Started(game_id, leg, _on_board(outcome), ended_at)
    return found


def _counted(term: Term, class_numbers: Collection[int]) -> defaultdict[int, dict[Meeting, BoardResult]]:
    found: defaultdict[int, dict[Meeting, BoardResult]] = defaultdict(dict)
    rows = term.counted_results.filter(class_number__in=class_numbers)
    for number, leg, black, white, result in rows.values_list(
        "class_number", "leg", "black_seed", "white_seed", "result"
    ):
        found[number][Meeting(leg, black, white)] = cast(BoardResult, result)
    return found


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


def _on_board(outcome_data: object) -> BoardResult | None:
    outcome = msgspec.convert(outcome_data, Outcome) if outcome_data else None
    if outcome is None or outcome.ruling.code in FORFEITS.values():
        return None
    return outcome.winner or UNFINISHED
