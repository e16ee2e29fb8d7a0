"""Importing the league's past: rosters, results, earlier Meijin and accounts. Each sheet is one unit."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from django.db.models import QuerySet

from kiin.files.sheets import past_terms as columns
from kiin.files.sheets.columns import Layout
from kiin.files.sheets.go_results import DATE
from kiin.files.sheets.league_roster import CLASS
from kiin.files.sheets.members import NAME
from kiin.files.sheets.sheet import Sheet, raise_faults
from kiin.files.sheets.writer import Table
from kiin.presentation.language import Language
from kiin.presentation.wording.titles import labels
from kiin.rulebooks.postal_league.honours import MEIJIN
from kiin.rulings import Ruling
from kiin.services.importing.kind import Order, Preview, SheetKind
from kiin.services.importing.league_terms import add_results, add_roster
from kiin.services.importing.roll import ClubRoll, check_past
from kiin.services.league import accounts, earlier_meijin, effects, exporting, rehonouring, terms
from kiin.services.league.units import unit
from kiin.storage.models import Honour, LedgerKind, LedgerLine, Role, Term

# From a term's number and its rows to how many of them were new.
Adder = Callable[[int, Sheet, ClubRoll], int]


def _add_meijin(number: int, sheet: Sheet, roll: ClubRoll) -> int:
    """A term that has its results has its Meijin from them."""
    added, titles = 0, Honour.objects.filter(code=MEIJIN, term_number=number)
    is_to_come = terms.listed().filter(number__lte=number, closed_on=None).exists()
    for index, member_id in enumerate(sheet.values_by(NAME, roll.id_of)):
        if not member_id or titles.filter(member=member_id).exists():
            continue
        if is_to_come:
            sheet.add_fault(index, columns.TERM, Ruling("sheet_term_not_past"))
        elif titles.filter(annulment=None).exists():
            sheet.add_fault(index, NAME, Ruling("sheet_term_differs", facts={"term": number}))
        else:
            earlier_meijin.add(number, member_id, roll.name_of[member_id])
            added += 1
    return added


def _add_accounts(number: int, sheet: Sheet, roll: ClubRoll) -> int:
    term, days = terms.listed().filter(number=number).first(), sheet.values(DATE)
    if term is None:
        sheet.add_fault(0, columns.TERM, Ruling("sheet_term_unknown"))
        return 0
    check_past(sheet, DATE, days)
    rows = zip(
        days,
        sheet.values(columns.ACCOUNT),
        sheet.values_by(columns.PAYER, roll.id_of),
        sheet.values_by(columns.AMOUNT, lambda text: accounts.checked_amount(columns.AMOUNT.parse(text))),
        strict=True,
    )
    present, new = Counter[object](term.ledger.values_list("day", "kind", "member", "amount")), []
    for index, (row, note) in enumerate(zip(rows, sheet.texts(columns.NOTE), strict=True)):
        day, kind, member_id, amount = row
        if kind == LedgerKind.FEE and not sheet.texts(columns.PAYER)[index]:
            sheet.add_fault(index, columns.PAYER, Ruling("fee_needs_member"))
        elif present[row]:
            present[row] -= 1
        elif day and kind and amount:
            new.append(
                LedgerLine(term=term, day=day, kind=kind, member_id=member_id, amount=amount, note=note)
            )
    return len(LedgerLine.objects.bulk_create(new))


@unit
def _run(add: Adder, sheet: Sheet, order: Order, *, is_preview: bool) -> Preview:
    parts, roll = columns.by_term(sheet), ClubRoll()
    played = parts.keys() if add is add_results else ()

    def work() -> int:
        added = sum(add(number, part, roll) for number, part in parts.items())
        raise_faults(sheet.faults())
        rehonouring.revise(terms.listed().filter(number__in=played), tells_winners=False)
        order.record(Role.SECRETARY, sheet, added)
        return added

    added, changes = effects.within(effects.Reach(played), work, is_preview=is_preview)
    newcomers = sheet.texts(CLASS).count("") if CLASS in sheet.headers else 0
    notes = [Ruling("newcomers_left_out")] if newcomers else []
    return Preview(added, len(sheet.rows) - newcomers - added, changes, notes)


def _kind(
    name: str, words: tuple[str, str], layout: Layout, add: Adder, export: Callable[[Language], Table]
) -> SheetKind:
    preview, apply = (partial(_run, add, is_preview=each) for each in (True, False))
    return SheetKind(name, *words, layout, Role.SECRETARY, preview, apply, export)


def _over() -> QuerySet[Term]:
    return terms.listed().exclude(closed_on=None).reverse()


KINDS = (
    _kind(
        "league-rosters",
        (labels.ROSTERS, labels.ABOUT_ROSTERS),
        columns.PAST_ROSTERS,
        add_roster,
        lambda language: exporting.rosters(_over(), language),
    ),
    _kind(
        "league-results",
        (labels.LEAGUE_RESULTS, labels.ABOUT_LEAGUE_RESULTS),
        columns.PAST_RESULTS,
        add_results,
        lambda language: exporting.results(_over(), language),
    ),
    _kind(
        "league-meijin",
        (labels.MEIJIN, labels.ABOUT_MEIJIN),
        columns.PAST_MEIJIN,
        _add_meijin,
        exporting.meijin,
    ),
    _kind(
        "league-accounts",
        (labels.ACCOUNTS, labels.ABOUT_ACCOUNTS),
        columns.PAST_ACCOUNTS,
        _add_accounts,
        lambda language: exporting.ledger(_over(), language),
    ),
)
