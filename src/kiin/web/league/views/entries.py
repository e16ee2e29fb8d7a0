"""Entering a term, and the secretary's list of entries."""

from typing import cast, get_args

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from kiin.files.sheets.faults import SheetError
from kiin.presentation.sheet_faults import describe
from kiin.rulings import refusal
from kiin.services.league import entries, order, pasts, terms
from kiin.web.league.forms import EntryForm, OrderForm
from kiin.web.league.views.common import done, page, secretary_only
from kiin.web.tags import language
from kiin.web.views.common import page_of, posted, refusals_on, viewer


@login_required
def enter(request: HttpRequest, number: int) -> HttpResponse:
    member, term = viewer(request), terms.require_entries_open(terms.find(number))
    form, eligibility = EntryForm(posted(request)), pasts.eligibility_of(member, term)
    del form.fields["name"]
    if member.shogi_rank:
        del form.fields["rank"]
    if not eligibility.may_ask:
        del form.fields["wants_meijin_class"]
    if form.is_valid():
        with refusals_on(form):
            return done(
                request, entries.enter(member, number, member.name, **form.cleaned_data), "term", number
            )
    return page(request, "enter", term=term, form=form, eligibility=eligibility)


@login_required
@require_POST
def cancel(request: HttpRequest, number: int) -> HttpResponse:
    member = viewer(request)
    ruling = entries.cancel(member, number, request.POST.get("name", member.name))
    return done(request, ruling, "entries" if "name" in request.POST else "term", number)


@secretary_only
def listed(request: HttpRequest, number: int) -> HttpResponse:
    term, form = terms.require_entries_open(terms.find(number)), EntryForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            return done(
                request, entries.enter(viewer(request), number, **form.cleaned_data), "entries", number
            )
    applications = sorted(entries.applications(term), key=lambda each: not each.awaits_decision)
    return page(
        request,
        "entries",
        term=term,
        form=form,
        applications=page_of(request, applications, 40, "entries"),
        count=sum(each.is_in for each in applications),
        is_first=terms.before(term) is None,
    )


@secretary_only
@require_POST
def decide(request: HttpRequest, number: int) -> HttpResponse:
    name, verdict, reason = (request.POST.get(field, "") for field in ("name", "verdict", "reason"))
    if verdict not in get_args(entries.Verdict):
        raise refusal("invalid_request", problem="verdict")
    ruling = entries.decide(viewer(request), number, name, cast(entries.Verdict, verdict), reason)
    return done(request, ruling, "entries", number)


@secretary_only
def import_order(request: HttpRequest, number: int) -> HttpResponse:
    term, form = (
        terms.require_entries_open(terms.find(number)),
        OrderForm(posted(request), request.FILES or None),
    )
    if form.is_valid():
        sheet, enters_all = form.cleaned_data.values()
        try:
            with refusals_on(form):
                ruling = order.import_order(
                    viewer(request), number, sheet.read(), sheet.name, enters_all=enters_all
                )
                return done(request, ruling, "roster", number)
        except SheetError as error:
            for line in describe(error.faults, language()):
                form.add_error("sheet", line)
    return page(request, "order", term=term, form=form)
