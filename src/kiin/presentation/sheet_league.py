"""What `kiin league` reports, for people and as JSON."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import msgspec

from kiin.presentation.language import Language, filled, phrase
from kiin.presentation.sheet_text import aligned, visible
from kiin.presentation.wording import citation, explained, sentence
from kiin.presentation.wording.league.names import class_name
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.edition import FIRST_EDITION
from kiin.rulebooks.postal_league.table import PLAYING, SANCTIONED, WITHDRAWN, Cell, ClassTable, Entrant
from kiin.rulings import Clause, Ruling

_words = partial(filled, "sheets")

# Not ○●△, whose width differs from one terminal to the next.
_MARKS = {"win": phrase("W"), "loss": phrase("L"), "unfinished": phrase("U")}
_STATUSES = {PLAYING: "", WITHDRAWN: phrase("withdrawn"), SANCTIONED: phrase("sanctioned")}
_FIGURES = (phrase("Points"), phrase("Place"), phrase("Carry"))
_KEY = phrase(
    "W win ({win} points), L loss ({loss}), U unfinished ({unfinished}), * by forfeit. "
    "Each cell goes leg by leg."
)


class NextSeat(NamedTuple):
    entrant: Entrant
    reasons: list[Ruling]


class LeagueYear(NamedTuple):
    """`unread_columns` are the roster's, where one of them might be its missing status or next column."""

    tables: list[ClassTable]
    games_without_row: int
    method: Ruling
    next_classes: list[list[NextSeat]]
    leaving: list[Entrant]
    unread_columns: list[str]


def league_json(year: LeagueYear) -> bytes:
    standings = [
        {
            "class": table.number,
            "place": line.place,
            "name": line.entrant.name,
            "points": line.points,
            "carry": line.carry,
        }
        for table in year.tables
        for line in table.by_place()
    ]
    classes = [[seat.entrant.name for seat in seats] for seats in year.next_classes]
    return msgspec.json.encode({"standings": standings, "next": classes})


def league_report(year: LeagueYear, language: Language) -> Iterator[str]:
    for table in year.tables:
        yield from (class_name(table.number, language), *_cross_table(table, language), "")
    if year.tables:
        yield from (*_key(year, language), "")
    yield from _next_roster(year, language)


def unread_warning(year: LeagueYear, language: Language) -> str:
    warning = phrase("The roster has no status or no next column. These columns were not read: {columns}")
    return visible(_words(warning, language, columns=", ".join(year.unread_columns)))


def written_notice(path: str, language: Language) -> str:
    return visible(_words(phrase("Written: {path}"), language, path=path))


def _cross_table(table: ClassTable, language: Language) -> list[str]:
    seeds = [line.seed for line in table.lines]
    has_status = any(line.entrant.status != PLAYING for line in table.lines)
    status = [phrase("Status")] if has_status else []
    headings = (phrase("Seed"), phrase("Name"), *map(str, seeds), *_FIGURES, *status)
    rows = [[_words(heading, language) for heading in headings]]
    for line in table.lines:
        cells = ("".join(_mark(cell, language) for cell in line.against(seed)) or "-" for seed in seeds)
        rows.append(
            [str(line.seed), line.entrant.name, *cells, *map(str, (line.points, line.place, line.carry))]
        )
        if has_status:
            rows[-1].append(
                _STATUSES[line.entrant.status] and _words(_STATUSES[line.entrant.status], language)
            )
    return aligned(rows, "><" + "<" * len(seeds) + ">>>" + "<" * has_status)


def _mark(cell: Cell, language: Language) -> str:
    return _words(_MARKS[cell.counted or "unfinished"], language) + ("*" if cell.by else "")


def _key(year: LeagueYear, language: Language) -> Iterator[str]:
    book = FIRST_EDITION
    key = _words(_KEY, language, win=book.win, loss=book.loss, unfinished=book.unfinished)
    yield _cited(key, clauses.POINTS, language)
    if any(line.is_tied for table in year.tables for line in table.lines):
        tie = _words(phrase("On equal points the higher seed is ahead."), language)
        yield _cited(tie, clauses.TIE_BREAK, language)
    if year.games_without_row:
        missing = phrase("Games with no row, each counted as unfinished or as a forfeit: {count}.")
        yield _words(missing, language, count=year.games_without_row)


def _next_roster(year: LeagueYear, language: Language) -> Iterator[str]:
    yield _words(phrase("Next term's roster (draft)"), language)
    yield explained(year.method if year.next_classes else Ruling("nobody_entered"), language)
    # Each clause is cited once, under a number that the working refers to.
    notes: dict[str, int] = {}

    def noted(reason: Ruling) -> str:
        return (
            f"{sentence(reason, language)} [{notes.setdefault(citation(reason, language), len(notes) + 1)}]"
        )

    for number, seats in enumerate(year.next_classes, 1):
        rows = [
            [_words(heading, language) for heading in (phrase("Seed"), phrase("Name"), phrase("Working"))]
        ]
        for seed, (entrant, (first, *others)) in enumerate(seats, 1):
            rows += [[str(seed), entrant.name, noted(first)], *(["", "", noted(each)] for each in others)]
        yield from ("", class_name(number, language), *aligned(rows, "><<"))
    if notes:
        yield from ("", *(f"[{number}] {cited}" for cited, number in notes.items()))
    if year.leaving:
        yield ""
    for entrant in year.leaving:
        if entrant.status == SANCTIONED:
            barred = phrase("{name} is sanctioned, and cannot enter the next {terms} terms.")
            text = _words(barred, language, name=entrant.name, terms=FIRST_EDITION.barred_terms)
            yield _cited(text, clauses.SANCTION, language)
        else:
            yield _words(phrase("{name} does not enter again."), language, name=entrant.name)


def _cited(text: str, clause: Clause, language: Language) -> str:
    return f"{text} [{citation(Ruling('', clause), language)}]"
