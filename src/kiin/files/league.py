"""The work of `kiin league`: a term's tables and the next roster, from its roster and results sheets."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from kiin.files.sheets.faults import Fault, SheetError
from kiin.files.sheets.league_results import LEAGUE_RESULTS, league_results
from kiin.files.sheets.league_roster import LEAGUE_ROSTER, NEXT, STATUS, RosterRow, league_roster
from kiin.files.sheets.reader import read_sheet
from kiin.files.sheets.sheet import raise_faults
from kiin.presentation.sheet_league import LeagueYear, NextSeat
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.edition import FIRST_EDITION, Edition, Plan
from kiin.rulebooks.postal_league.legs import Meeting
from kiin.rulebooks.postal_league.roster import Candidate, Placement, draw_up
from kiin.rulebooks.postal_league.suggestion import suggested_class
from kiin.rulebooks.postal_league.table import (
    SANCTIONED,
    WITHDRAWN,
    BoardResult,
    ClassTable,
    Entrant,
    class_table,
    unreported,
)
from kiin.rulings import Ruling


def league_year(roster: Path, results: Path, plan: Plan, edition: Edition = FIRST_EDITION) -> LeagueYear:
    """Raises SheetError with the faults of both sheets."""
    faults: list[Fault] = []
    rows: list[RosterRow] = []
    try:
        roster_sheet = read_sheet(roster, LEAGUE_ROSTER)
        rows = league_roster(roster_sheet, edition)
        faults += roster_sheet.faults() if rows else [Fault(str(roster), Ruling("sheet_nobody"))]
    except SheetError as error:
        faults += error.faults
    try:
        result_sheet = read_sheet(results, LEAGUE_RESULTS)
        played = league_results(result_sheet, rows, edition, plan)
        faults += result_sheet.faults()
    except SheetError as error:
        faults += error.faults
    raise_faults(faults)

    legs = len(edition.last_days[plan])
    tables = [
        _table(edition, number, entrants, legs, played.get(number, {}))
        for number, entrants in enumerate(_classes(rows), 1)
    ]
    entering = [
        Candidate(key, row.seat)
        for key, row in enumerate(rows)
        if row.enters_next and row.entrant.status != SANCTIONED
    ]
    draft = draw_up(edition, tables, entering)
    lacks_a_column = STATUS not in roster_sheet.headers or NEXT not in roster_sheet.headers
    return LeagueYear(
        tables=tables,
        games_without_row=sum(len(line.cells) for table in tables for line in table.lines) // 2
        - len(result_sheet.rows),
        method=draft.method,
        next_classes=_next_classes(rows, draft.classes),
        leaving=[row.entrant for row in rows if not row.enters_next or row.entrant.status == SANCTIONED],
        unread_columns=roster_sheet.unread_headers if lacks_a_column else [],
    )


def _classes(rows: Sequence[RosterRow]) -> list[list[Entrant]]:
    classes = defaultdict(list)
    for (number, _), entrant in sorted((row.seat, row.entrant) for row in rows if row.seat):
        classes[number].append(entrant)
    return list(classes.values())


def _table(
    edition: Edition, number: int, entrants: list[Entrant], legs: int, played: Mapping[Meeting, BoardResult]
) -> ClassTable:
    return class_table(edition, number, entrants, legs, {**unreported(entrants, legs), **played})


def _next_classes(rows: Sequence[RosterRow], classes: list[list[Placement]]) -> list[list[NextSeat]]:
    ranks = [[rows[key].entrant.rank for key, _ in placed if rows[key].seat] for placed in classes]

    def seat(placement: Placement) -> NextSeat:
        row, reasons = rows[placement.key], list(placement.reasons)
        name, rank = row.entrant.name, row.entrant.rank
        if row.entrant.status == WITHDRAWN:
            reasons.append(Ruling("was_away_last_term", clauses.NO_DISADVANTAGE, readings=("L21",)))
        if row.is_newcomer and (number := suggested_class(rank, ranks)):
            reasons.append(
                Ruling("class_suggested", clauses.SEEDING, {"rank": rank, "class": number}, ("L4",))
            )
        return NextSeat(Entrant(name, rank=rank), reasons)

    return [list(map(seat, placed)) for placed in classes]
