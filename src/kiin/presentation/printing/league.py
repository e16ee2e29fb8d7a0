"""The postal league's roster (編成表), tables (成績表) and certificates (賞状)."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from kiin.presentation.language import Language, phrase
from kiin.presentation.printing import league_grids
from kiin.presentation.printing.certificate import Certificate, framed_pdf
from kiin.presentation.printing.numerals import kanji_number
from kiin.presentation.printing.paper import words
from kiin.presentation.printing.report import Report
from kiin.presentation.wording.league.names import class_name, day_name
from kiin.rulebooks.postal_league import clauses, honours
from kiin.rulebooks.postal_league.edition import FIRST_EDITION, Edition, Plan
from kiin.rulebooks.postal_league.legs import Leg
from kiin.rulebooks.postal_league.table import ClassTable, Entrant
from kiin.rulings import Refused, Ruling

# Each honour's name and the certificate's text.
_HONOURS = {
    honours.MEIJIN: (
        phrase("Mail Meijin of Term {term}"),
        phrase(
            "won the Meijin class in term {term} of the Postal League.\n"
            "In honour of a year of fine play, we confer the title of Mail Meijin."
        ),
    ),
    honours.WINNER: (
        phrase("Winner of the {class_name}"),
        phrase(
            "won the {class_name} in term {term} of the Postal League.\n"
            "We present this certificate in honour of a year of fine play."
        ),
    ),
    honours.LIFETIME: (
        phrase("Lifetime Mail Meijin"),
        phrase(
            "has been Meijin of the Postal League for {count} terms.\n"
            "In lasting honour, we confer the title of Lifetime Mail Meijin."
        ),
    ),
}


class Heading(NamedTuple):
    """`day` is the date of issue. Until it `is_final`, a roster is a draft and tables are interim."""

    club: str
    term: int
    plan: Plan
    legs: Sequence[Leg]
    day: date
    is_final: bool
    edition: Edition = FIRST_EDITION


def roster_pdf(heading: Heading, classes: Sequence[Sequence[Entrant]], language: Language) -> bytes:
    final = phrase("Postal League, Term {term}: Roster")
    draft = phrase("Postal League, Term {term}: Draft Roster")
    report = _report(heading, final if heading.is_final else draft, language)
    report.notes(league_grids.roster_key([each for entrants in classes for each in entrants], language))
    for number, entrants in enumerate(classes, 1):
        report.grid(league_grids.roster_grid(number, entrants, len(heading.legs), language))
    return report.finish()


def tables_pdf(heading: Heading, tables: Sequence[ClassTable], language: Language) -> bytes:
    final = phrase("Postal League, Term {term}: Final Tables")
    interim = phrase("Postal League, Term {term}: Interim Tables")
    report = _report(heading, final if heading.is_final else interim, language)
    report.notes(
        league_grids.cross_key(
            heading.edition, [line.entrant for table in tables for line in table.lines], language
        )
    )
    for table in tables:
        report.grid(league_grids.cross_grid(table, language))
    return report.finish()


def certificate_pdf(club: str, name: str, honour: Ruling, day: date, language: Language) -> bytes:
    """Raises Refused for an honour that has no certificate."""
    if honour.code not in _HONOURS:
        raise Refused(Ruling("no_certificate", clauses.PRIZES))
    figure = kanji_number if language == "ja" else str
    number = int(honour.facts.get("class") or 1)
    values = {
        "term": figure(int(honour.facts["term"] or 0)),
        "count": figure(len(str(honour.facts.get("terms")).split(","))),
        "class_name": class_name(number, language).replace(str(number), figure(number)),
    }
    distinction, body = (words(text, language, **values) for text in _HONOURS[honour.code])
    title = words(phrase("Certificate of Honour"), language)
    return framed_pdf(Certificate(title, distinction, name, body, day, club), language)


def _report(heading: Heading, title: str, language: Language) -> Report:
    standing = phrase("Issued on {day}") if heading.is_final else phrase("As of {day}")
    report = Report(
        heading.club,
        words(title, language, term=heading.term),
        words(standing, language, day=day_name(heading.day, language)),
        language,
    )
    plan = phrase("Plan {plan}: {games} games against each classmate, one in each leg.")
    games = words(plan, language, plan=heading.plan, games=len(heading.legs))
    report.notes([games, *league_grids.leg_dates(heading.legs, language)], size=10)
    return report
