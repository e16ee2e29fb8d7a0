"""Terms as sheets. Imported into another club, they give the same tables, honours and accounts."""

from collections.abc import Iterable, Iterator

from kiin.files.sheets import past_terms as sheets
from kiin.files.sheets.writer import Cell, Table
from kiin.games.protocol import BLACK, WHITE
from kiin.presentation.language import Language
from kiin.presentation.wording.titles import labels
from kiin.rulebooks.postal_league.honours import MEIJIN
from kiin.rulebooks.postal_league.table import PLAYING, SANCTIONED, UNFINISHED, WITHDRAWN
from kiin.services.league import accounts, honours, tables
from kiin.services.tabling import table, word
from kiin.storage.models import Entrance, Term

_STATUSES = {WITHDRAWN: "休場", SANCTIONED: "処置"}
_FIGURES = (("final place", "成績"), ("points", "得点"), ("carry", "個人持ち点"))


def rosters(terms: Iterable[Term], language: Language) -> Table:
    rows = (
        _seat(term, seat, language)
        for term in terms
        for division in tables.divisions(term)
        for seat in division.seats
    )
    return table(labels.ROSTERS, sheets.PAST_ROSTERS, rows, language)


def standings(terms: Iterable[Term], language: Language) -> Table:
    """The rosters in the order of the places, with three more columns."""
    rows = (
        [*_seat(term, division.seats[line.seed - 1], language), line.place, line.points, line.carry]
        for term in terms
        for division in tables.divisions(term)
        for line in division.table.by_place()
    )
    made = table(labels.TABLES, sheets.PAST_ROSTERS, rows, language)
    return made._replace(headers=[*made.headers, *(word(*each, language) for each in _FIGURES)])


def results(terms: Iterable[Term], language: Language) -> Table:
    rows = (
        [term.number, *game]
        for term in terms
        for division in tables.divisions(term)
        for game in _games(division, language)
    )
    return table(labels.LEAGUE_RESULTS, sheets.PAST_RESULTS, rows, language)


def meijin(language: Language) -> Table:
    titles = honours.listed().filter(code=MEIJIN).reverse().values_list("term_number", "member__name")
    return table(labels.MEIJIN, sheets.PAST_MEIJIN, titles, language)


def ledger(terms: Iterable[Term], language: Language) -> Table:
    rows = (
        (
            term.number,
            line.day,
            word(line.kind, sheets.ACCOUNT_KINDS[line.kind], language),
            line.member.name if line.member else "",
            line.amount,
            line.note,
        )
        for term in terms
        for line in accounts.lines(term).filter(is_struck=False)
    )
    return table(labels.ACCOUNTS, sheets.PAST_ACCOUNTS, rows, language)


def _seat(term: Term, seat: Entrance, language: Language) -> list[Cell]:
    status = "" if seat.status == PLAYING else word(seat.status, _STATUSES[seat.status], language)
    place = [seat.class_number, seat.seed]
    return [term.number, term.year, term.plan, term.fee, *place, seat.member.name, status, seat.rank]


def _games(division: tables.Division, language: Language) -> Iterator[list[Cell]]:
    for game, result in sorted(division.on_record().items()):
        black, white = (division.seats[seed - 1].member.name for seed in game[1:])
        winner = {BLACK: black, WHITE: white, UNFINISHED: word(UNFINISHED, "未了", language)}[result]
        yield [game.leg, black, white, winner]
