"""Importing the order that a first term is drawn up from (Articles 9.3(1) and 10.1)."""

from kiin.files.names import name_key
from kiin.files.sheets.faults import Fault
from kiin.files.sheets.league_order import OrderRow, read_league_order
from kiin.files.sheets.sheet import raise_faults
from kiin.rulebooks.postal_league import clauses
from kiin.rulings import Refused, Ruling
from kiin.services import members
from kiin.services.league import decisions, entries, pasts, terms
from kiin.services.league.units import secretary_unit
from kiin.storage.models import Member


def import_order(officer: Member, number: int, data: bytes, file: str, *, enters_all: bool) -> Ruling:
    """Replaces any earlier order. Raises SheetError, and then changes nothing."""
    return _store(officer, number, read_league_order(data, file), file, enters_all)


@secretary_unit
def _store(officer: Member, number: int, rows: list[OrderRow], file: str, enters_all: bool) -> Ruling:
    term = terms.require_entries_open(terms.find(number))
    if terms.before(term):
        raise Refused(Ruling("order_only_for_first_term", clauses.SEEDING))
    known = members.active().in_bulk([name_key(name) for _, name in rows], field_name="name_key")
    raise_faults(
        Fault(file, Ruling("no_such_member", facts={"name": name}), row)
        for row, name in rows
        if name_key(name) not in known
    )
    listed = [known[name_key(name)] for _, name in rows]
    term.imported_order = [member.id for member in listed]
    term.save()
    # Whoever has cancelled or been declined stays out.
    dealt_with = set(term.entrances.values_list("member", flat=True))
    eligible = pasts.eligibilities(term, term.imported_order)
    for member in listed if enters_all else ():
        if member.id not in dealt_with and not eligible[member.id].bars:
            entries.add(term, member, officer)
    ruling = Ruling("order_imported", clauses.FIRST_ROSTER, {"term": number, "count": len(listed)})
    decisions.about_term(term, ruling, officer)
    return ruling
