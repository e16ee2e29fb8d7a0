"""The roster, the tables and the certificates as PDF."""

from datetime import date

from kiin.presentation.language import Language
from kiin.presentation.printing.league import Heading, certificate_pdf, roster_pdf, tables_pdf
from kiin.rulebooks.postal_league.table import Entrant
from kiin.rulings import refusal
from kiin.services import clock, members
from kiin.services.league import tables, terms
from kiin.storage.models import Honour, Term

_last_roster: dict[Language, tuple[object, bytes]] = {}


def roster(term: Term, classes: list[list[Entrant]], language: Language) -> bytes:
    """Every player's letter carries it, so it is drawn again only when something on it has changed."""
    content = _heading(term, term.issued_on), classes
    drawn_from, pdf = _last_roster.get(language, (None, b""))
    if drawn_from != content:
        pdf = roster_pdf(*content, language)
        _last_roster[language] = content, pdf
    return pdf


def cross_tables(term: Term, language: Language) -> bytes:
    if not term.issued_on:
        raise refusal("term_not_in_play", term=term.number)
    return tables_pdf(
        _heading(term, term.closed_on), [each.table for each in tables.divisions(term)], language
    )


def certificate(honour: Honour, language: Language) -> bytes:
    day = terms.find(honour.term_number).closed_on or clock.today()
    return certificate_pdf(members.club().name, honour.name, honour.ruling, day, language)


def _heading(term: Term, final_on: date | None) -> Heading:
    day = final_on or clock.today()
    return Heading(
        members.club().name, term.number, term.plan, term.legs, day, final_on is not None, term.edition
    )
