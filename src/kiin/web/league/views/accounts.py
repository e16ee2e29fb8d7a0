"""A term's accounts, which only the secretary sees."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from kiin.services import members
from kiin.services.league import accounts, terms
from kiin.storage.models import LedgerKind, Term
from kiin.web.league.forms import LEDGER_KINDS, LedgerForm
from kiin.web.league.views.common import page, secretary_only
from kiin.web.views.common import posted, refusals_on, viewer


@secretary_only
def book(request: HttpRequest, number: int) -> HttpResponse:
    term, form = terms.find(number), LedgerForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            accounts.record(viewer(request), number, **form.cleaned_data)
            return redirect("league:accounts", number)
    return page(request, "accounts", form=form, **_figures(term))


@secretary_only
def statement(request: HttpRequest, number: int) -> HttpResponse:
    return page(request, "statement", club=members.club(), **_figures(terms.find(number)))


@secretary_only
@require_POST
def paid(request: HttpRequest, number: int) -> HttpResponse:
    accounts.settle_fee(viewer(request), number, request.POST.get("name", ""))
    return redirect("league:accounts", number)


@secretary_only
@require_POST
def strike(request: HttpRequest, number: int, line_id: int) -> HttpResponse:
    accounts.strike(viewer(request), line_id)
    return redirect("league:accounts", number)


def _figures(term: Term) -> dict[str, object]:
    summed, unpaid = accounts.statement(term), accounts.unpaid(term)
    return {
        "term": term,
        "statement": summed,
        "income": [
            (LEDGER_KINDS[kind], total) for kind, total in summed.totals.items() if kind != LedgerKind.COST
        ],
        "lines": [(LEDGER_KINDS[LedgerKind(line.kind)], line) for line in accounts.lines(term)],
        "unpaid": unpaid,
        "overpaid": accounts.overpaid(term),
        "owed": sum(debt.amount for debt in unpaid),
    }
