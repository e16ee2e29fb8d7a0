"""Adding past terms' rosters and results. Each function is part of a unit, and answers how many rows are new.

They store what is sound and leave faults on the sheet, and the unit is undone if there are any.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from msgspec import to_builtins

from kiin.catalogue.editions import edition_of_term
from kiin.files.names import name_key
from kiin.files.sheets import past_terms as columns
from kiin.files.sheets.columns import Column
from kiin.files.sheets.league_results import GOTE, LEG, SENTE, WINNER, league_results
from kiin.files.sheets.league_roster import CLASS, RosterRow, league_roster
from kiin.files.sheets.league_values import parse_leg
from kiin.files.sheets.members import NAME
from kiin.files.sheets.sheet import Sheet
from kiin.rulebooks.postal_league.table import PLAYING, Entrant
from kiin.rulings import Fact, Refused, Ruling
from kiin.services import clock
from kiin.services.importing.roll import ClubRoll
from kiin.services.league import calendar, tables, terms
from kiin.storage.models import Admission, CountedResult, Entrance, Term

T = TypeVar("T")


def add_roster(number: int, sheet: Sheet, roll: ClubRoll) -> int:
    year, plan = _stated(number, sheet, columns.YEAR), _stated(number, sheet, columns.PLAN) or "A"
    fee, ids = _stated(number, sheet, columns.FEE) or 0, sheet.values_by(NAME, _or_none(sheet, roll))
    if year is None:
        if not any(sheet.texts(columns.YEAR)):
            sheet.add_fault(0, columns.YEAR, Ruling("sheet_blank"))
        return 0
    edition = edition_of_term(year)
    term = Term(number=number, year=year, plan_name=plan, edition_number=edition.number, fee=fee)
    rows = zip(league_roster(sheet, edition), ids, strict=True)
    seats = [_entrance(term, row, row.seat, key) for row, key in rows if row.seat and key]
    if obstacle := _obstacle(term, seats):
        sheet.add_fault(0, columns.TERM, obstacle)
    if sheet.faults() or not seats or terms.listed().filter(number=number).exists():
        return 0
    term.is_imported, term.method_data = True, to_builtins(Ruling("imported_from_sheet"))
    term.issued_on, term.closed_on = term.legs[0].first_day, term.legs[-1].last_day
    term.legs_started = term.legs_closed = len(term.legs)
    term.save()
    return len(Entrance.objects.bulk_create(seats))


def add_results(number: int, sheet: Sheet, roll: ClubRoll) -> int:
    term = terms.listed().filter(number=number).exclude(issued_on=None).first()
    if term is None:
        sheet.add_fault(0, columns.TERM, Ruling("sheet_term_unknown"))
        return 0
    divisions = tables.divisions(term)
    roster = [
        RosterRow(Entrant(seat.member.name), at, (at, seed), is_newcomer=False, enters_next=True)
        for at, division in enumerate(divisions, 1)
        for seed, seat in enumerate(division.seats, 1)
    ]
    ever = {(each.class_number, each.meeting, each.result) for each in term.counted_results.all()}
    decided = {key[:2] for key in ever}
    new = []
    for at, results in league_results(sheet, roster, term.edition, term.plan).items():
        division, on_record = divisions[at - 1], divisions[at - 1].on_record()
        for game, result in results.items():
            if term.is_imported and (at, game) not in decided:
                seeds = {"black_seed": game.black, "white_seed": game.white}
                new.append(CountedResult(term=term, class_number=at, leg=game.leg, result=result, **seeds))
            elif (at, game, result) not in ever and on_record.get(game) != result:
                black, white = (division.seats[seed - 1].member.name for seed in game[1:])
                differs = Ruling("sheet_counted_differs", facts={"black": black, "white": white})
                sheet.add_fault(_index_of(sheet, term, game.leg, black, white), WINNER, differs)
    return len(CountedResult.objects.bulk_create(new))


def _index_of(sheet: Sheet, term: Term, leg: int, black: str, white: str) -> int:
    rows = enumerate(zip(*map(sheet.texts, (LEG, SENTE, GOTE)), strict=True))
    for index, (written, *names) in rows:
        with suppress(Refused):
            is_pair = list(map(name_key, names)) == [name_key(black), name_key(white)]
            if is_pair and parse_leg(written, term.edition, term.plan) == leg:
                return index
    return 0


def _or_none(sheet: Sheet, roll: ClubRoll) -> Callable[[str], int | None]:
    """A newcomer's row is left out, so need not name a member."""
    seated = {name for name, at in zip(sheet.texts(NAME), sheet.texts(CLASS), strict=True) if at}
    return lambda name: roll.id_of(name) if name in seated else None


def _stated(number: int, sheet: Sheet, column: Column[T]) -> T | None:
    """What a term's rows say of it, which need be written only once."""
    stated = [(index, value) for index, value in enumerate(sheet.values(column)) if value is not None]
    for index, value in stated:
        if value != stated[0][1]:
            sheet.add_fault(index, column, Ruling("sheet_term_differs", facts={"term": number}))
    return stated[0][1] if stated else None


def _entrance(term: Term, row: RosterRow, seat: tuple[int, int], member_id: int) -> Entrance:
    return Entrance(
        term=term,
        member_id=member_id,
        admission=Admission.ACCEPTED,
        class_number=seat[0],
        seed=seat[1],
        name=row.entrant.name,
        rank=row.entrant.rank,
        status=row.entrant.status,
        left_at=None if row.entrant.status == PLAYING else calendar.ends_at(term.legs[-1]) - 1,
    )


def _obstacle(term: Term, seats: list[Entrance]) -> Ruling | None:
    for other in terms.listed():
        facts: dict[str, Fact] = {"term": other.number}
        if other.number == term.number:
            is_same = _facts(other, terms.players(other)) == _facts(term, seats)
            return None if is_same else Ruling("sheet_term_differs", facts=facts)
    if term.legs[-1].last_day >= clock.today():
        return Ruling("sheet_term_not_past")
    for other in terms.listed():
        is_later = other.number > term.number
        if not (other.year > term.year if is_later else other.year < term.year and other.closed_on):
            return Ruling("sheet_term_misplaced", facts={"term": other.number})
    return None


def _facts(term: Term, seats: Iterable[Entrance]) -> object:
    return (
        term.year,
        term.plan,
        {(each.member_id, each.class_number, each.seed, each.status) for each in seats},
    )
