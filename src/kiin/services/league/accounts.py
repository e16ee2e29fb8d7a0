"""A term's fees, donations and costs (Article 6). Kiin only keeps the book: it takes no payments."""

from collections import Counter
from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet, Sum

from kiin.rulings import refusal
from kiin.services import clock, members, officers
from kiin.services.actions import optional_text
from kiin.services.league import entries, terms
from kiin.services.league.units import secretary_unit
from kiin.storage.models import LedgerKind, LedgerLine, Member, Role, Term

MOST_YEN = 100_000_000


class Debt(NamedTuple):
    member: Member
    amount: int


class Statement(NamedTuple):
    """`brought_forward` is the balance of all earlier terms."""

    brought_forward: int
    totals: dict[LedgerKind, int]

    @property
    def costs(self) -> int:
        return self.totals[LedgerKind.COST]

    @property
    def income(self) -> int:
        return sum(self.totals.values()) - self.costs

    @property
    def balance(self) -> int:
        return self.income - self.costs

    @property
    def carried_forward(self) -> int:
        return self.brought_forward + self.balance


def lines(term: Term) -> QuerySet[LedgerLine]:
    return term.ledger.select_related("member").order_by("day", "id")


def statement(term: Term) -> Statement:
    totals, earlier = dict.fromkeys(LedgerKind, 0), 0
    standing = LedgerLine.objects.filter(term__lte=term.number, is_struck=False)
    for number, kind, amount in standing.values_list("term", "kind").annotate(Sum("amount")).order_by("term"):
        if number == term.number:
            totals[LedgerKind(kind)] += amount
        else:
            earlier += -amount if kind == LedgerKind.COST else amount
    return Statement(earlier, totals)


def owed_by(member: Member, term: Term) -> int:
    return max(0, _balances(term)[member.id])


def unpaid_count(term: Term) -> int:
    return len(+_balances(term))


def unpaid(term: Term) -> list[Debt]:
    return _debts(+_balances(term))


def overpaid(term: Term) -> list[Debt]:
    """What the league owes back, as to one who paid and then cancelled."""
    return _debts(-_balances(term))


def _balances(term: Term) -> Counter[int]:
    """What each member owes, by their id."""
    players = (
        terms.players(term).values_list("member", flat=True) if term.issued_on else entries.admitted(term)
    )
    owed = Counter(dict.fromkeys(players, term.fee))
    paid = lines(term).filter(kind=LedgerKind.FEE, is_struck=False).exclude(member=None)
    for member_id, amount in paid.values_list("member", "amount"):
        owed[member_id] -= amount
    return owed


def _debts(amounts: Counter[int]) -> list[Debt]:
    debtors = Member.objects.only("name").in_bulk(amounts)
    return [Debt(debtors[member_id], amount) for member_id, amount in amounts.items()]


def checked_amount(yen: int) -> int:
    if not 0 < yen <= MOST_YEN:
        raise refusal("amount_out_of_range", most=MOST_YEN)
    return yen


@secretary_unit
def record(
    officer: Member,
    number: int,
    kind: LedgerKind,
    name: str,
    amount: int,
    day: date,
    note: str,
    key: UUID | None,
) -> None:
    """A term's book stays open after its results are final, as its prizes are bought then."""
    term, member = terms.find(number), members.named(name) if name else None
    if kind == LedgerKind.FEE and member is None:
        raise refusal("fee_needs_member")
    clock.require_past(day)
    if key and LedgerLine.objects.filter(key=key).exists():
        return
    _add(
        officer,
        LedgerLine(
            term=term, kind=kind, member=member, amount=amount, day=day, note=optional_text(note), key=key
        ),
    )


@secretary_unit
def settle_fee(officer: Member, number: int, name: str) -> None:
    """Records what the member still owes as paid today. Pressing twice records it once."""
    term, member = terms.find(number), members.named(name)
    if owed := owed_by(member, term):
        _add(
            officer, LedgerLine(term=term, kind=LedgerKind.FEE, member=member, amount=owed, day=clock.today())
        )


@secretary_unit
def strike(officer: Member, line_id: int) -> None:
    if not LedgerLine.objects.filter(id=line_id, is_struck=False).update(is_struck=True):
        raise refusal("already_struck")
    officers.record_act(officer, Role.SECRETARY, "ledger_line_struck", line=line_id)


def _add(officer: Member, line: LedgerLine) -> None:
    checked_amount(line.amount)
    line.save()
    officers.record_act(officer, Role.SECRETARY, "ledger_line_added", line=line.id, amount=line.amount)
