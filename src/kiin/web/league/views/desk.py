"""The secretary's desk, and the opening and closing of a term."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from kiin.services import members
from kiin.services.league import desk as papers
from kiin.services.league import honours, opening, pasts, terms
from kiin.storage.models import OutsideKind
from kiin.web.league.forms import OutsideForm, TermForm
from kiin.web.league.views.common import page, secretary_only
from kiin.web.views.common import page_of, posted, refusals_on, viewer


@secretary_only
def desk(request: HttpRequest) -> HttpResponse:
    closed = terms.listed().exclude(closed_on=None).first()
    found = papers.desk()
    cases = page_of(request, found.cases, 10, "flags")
    return page(request, "desk", desk=found, cases=cases, closed=closed, club=members.club())


@secretary_only
def open_term(request: HttpRequest) -> HttpResponse:
    last, years = terms.listed().first(), opening.possible_years()
    initial = (
        {"number": last.number + 1, "year": years[0], "plan": last.plan, "fee": last.fee}
        if last
        else {"number": 1, "year": years[-1], "plan": "A", "fee": 0}
    )
    form = TermForm(posted(request), initial=initial)
    form.fields["number"].disabled = last is not None
    if form.is_valid():
        with refusals_on(form):
            return redirect("league:entries", opening.open_term(viewer(request), **form.cleaned_data).number)
    return page(request, "open", form=form)


@secretary_only
def amend_term(request: HttpRequest, number: int) -> HttpResponse:
    term = terms.require_entries_open(terms.find(number))
    form = TermForm(
        posted(request), initial={"number": number, "year": term.year, "plan": term.plan, "fee": term.fee}
    )
    form.fields["number"].disabled = terms.before(term) is not None
    if form.is_valid():
        with refusals_on(form):
            opening.amend(viewer(request), number, **form.cleaned_data)
            return redirect("league:term", form.cleaned_data["number"])
    return page(request, "open", form=form, term=term)


@secretary_only
def confirm(request: HttpRequest, number: int) -> HttpResponse:
    if request.method == "POST":
        honours.confirm(viewer(request), number)
        messages.success(
            request, gettext("The results are final. The certificates are under Honours, below.")
        )
        return redirect("league:term", number)
    term = terms.require_in_play(terms.find(number))
    return page(request, "confirm", term=term, earned=honours.earned(term))


@secretary_only
def elsewhere(request: HttpRequest) -> HttpResponse:
    form = OutsideForm(posted(request), initial=request.GET.dict())
    if form.is_valid():
        name, kind, day, note = form.cleaned_data.values()
        with refusals_on(form):
            pasts.record_outside(viewer(request), name, OutsideKind(kind), day, note)
            return redirect("league:elsewhere")
    return page(
        request,
        "elsewhere",
        form=form,
        page=page_of(request, pasts.outside_records(), 30),
        term=terms.taking_entries(),
    )


@secretary_only
@require_POST
def strike_record(request: HttpRequest, record_id: int) -> HttpResponse:
    pasts.strike_outside(viewer(request), record_id)
    return redirect("league:elsewhere")
