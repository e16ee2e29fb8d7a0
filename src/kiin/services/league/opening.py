"""Opening a term for entries (Article 11.4)."""

from kiin.catalogue.editions import edition_of_term
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.edition import Plan
from kiin.rulebooks.postal_league.legs import term_year
from kiin.rulings import Refused, Ruling, refusal
from kiin.services import announcements, clock
from kiin.services.editions import in_force
from kiin.services.league import accounts, decisions, terms
from kiin.services.league.units import secretary_unit
from kiin.storage.models import Member, Term, Topic


def possible_years() -> range:
    """The years in which the next term may start."""
    last = terms.listed().exclude(issued_on=None).first()
    present = term_year(in_force.league(), clock.today())
    earliest = max(present, last.year + 1) if last else present
    return range(earliest, max(earliest, present + 1) + 1)


@secretary_unit
def open_term(officer: Member, number: int, year: int, plan: Plan, fee: int) -> Term:
    """The first term may have any number, as a league may have run for years by hand."""
    last = terms.listed().first()
    if last and not last.issued_on:
        raise refusal("entries_already_open", term=last.number)
    if last and (number <= last.number or (number > last.number + 1 and not last.is_imported)):
        raise refusal("term_out_of_order", term=last.number + 1, year=possible_years()[0])
    edition = edition_of_term(_year(year), clock.today()).number
    term = Term.objects.create(
        number=number, year=year, plan_name=plan, edition_number=edition, fee=_fee(fee)
    )
    ruling = Ruling("term_opened", clauses.LEGS, {"term": number, "plan": plan})
    decisions.about_term(term, ruling, officer)
    announcements.announce(ruling, Topic.LEAGUE)
    return term


@secretary_unit
def amend(officer: Member, present_number: int, number: int, year: int, plan: Plan, fee: int) -> None:
    term = terms.require_entries_open(terms.find(present_number))
    if number != present_number:
        _renumber(term, number)
    term.year, term.plan_name, term.fee = _year(year), plan, _fee(fee)
    term.edition_number = edition_of_term(year, clock.today()).number
    term.save()
    ruling = Ruling("term_amended", clauses.LEGS, {"term": number, "year": year, "plan": plan, "fee": fee})
    decisions.about_term(term, ruling, officer, term.entrances.values_list("member", flat=True))


def _renumber(term: Term, number: int) -> None:
    last = terms.listed().exclude(number=term.number).first()
    if last and (number <= last.number or not last.is_imported):
        raise refusal("term_out_of_order", term=last.number + 1, year=possible_years()[0])
    # The database checks its keys only when the unit commits.
    for rows in (term.entrances, term.decisions, term.ledger):
        rows.update(term=number)
    terms.listed().filter(number=term.number).update(number=number)
    term.number = number


def _fee(yen: int) -> int:
    return yen and accounts.checked_amount(yen)


def _year(year: int) -> int:
    if year not in (years := possible_years()):
        raise Refused(Ruling("term_year", clauses.LEGS, {"earliest": years[0], "latest": years[-1]}))
    return year
