"""The roster, the tables and the certificates as PDF."""

from datetime import date
from typing import cast

from kiin.presentation.language import Language
from kiin.presentation.printing.league import Heading, certificate_pdf, roster_pdf, tables_pdf
from kiin.rulebooks.postal_league.table import Entrant, Status
from kiin.rulings import refusal
from kiin.services import clock, members
from kiin.services.league import rosters, tables, terms
from kiin.storage.models import Honour, Term


def roster(term: Term, language: Language) -> bytes:
    classes = [
        [Entrant(seat.name, cast(Status, seat.entrance.status), seat.rank) for seat in seats]
        for seats in rosters.roster(term).classes
    ]
    return roster_pdf(_heading(term, term.issued_on), classes, language)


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
