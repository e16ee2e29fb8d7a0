"""A term's accounts, which only the secretary sees."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from kiin.services import members
from kiin.services.league import accounts, terms
from kiin.storage.models import LedgerKind
from kiin.web.league.forms import LedgerForm
from kiin.web.league.views.common import page, secretary_only
from kiin.web.views.common import page_of, posted, refusals_on, viewer

_ROWS = 30


@secretary_only
def book(request: HttpRequest, number: int) -> HttpResponse:
    term, form = terms.find(number), LedgerForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            accounts.record(viewer(request), number, **form.cleaned_data)
            return redirect("league:accounts", number)
    return page(
        request,
        "accounts",
        term=term,
        form=form,
        statement=accounts.statement(term),
        unpaid=page_of(request, accounts.unpaid(term), _ROWS, "unpaid"),
        overpaid=accounts.overpaid(term),
        lines=page_of(request, accounts.lines(term).reverse(), _ROWS, "ledger"),
    )


@secretary_only
def statement(request: HttpRequest, number: int) -> HttpResponse:
    term = terms.find(number)
    summed, unpaid = accounts.statement(term), accounts.unpaid(term)
    return page(
        request,
        "statement",
        term=term,
        club=members.club(),
        statement=summed,
        income=[(kind, total) for kind, total in summed.totals.items() if kind != LedgerKind.COST],
        costs=accounts.lines(term).filter(kind=LedgerKind.COST, is_struck=False),
        unpaid=unpaid,
        owed=sum(debt.amount for debt in unpaid),
    )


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
