"""A term's roster with its working, and the secretary's editing and issuing of it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from kiin.rulings import Refused, Ruling, refusal
from kiin.services import clock
from kiin.services.league import rosters, terms
from kiin.storage.models import Term
from kiin.web.league.forms import SeatForm
from kiin.web.league.tags import class_name
from kiin.web.league.views.common import classes_shown, is_secretary, page, secretary_only
from kiin.web.views.common import viewer


@login_required
def roster(request: HttpRequest, number: int) -> HttpResponse:
    term = terms.find(number)
    shown, may_edit = rosters.roster(term), is_secretary(request) and not term.issued_on
    classes = classes_shown(request, len(shown.classes), terms.seat_of(viewer(request), term))
    return page(
        request,
        "roster",
        term=term,
        roster=shown,
        may_edit=may_edit,
        obstacle=_obstacle(term, shown) if may_edit else None,
        classes=classes,
        shown=[(each, shown.classes[each - 1]) for each in classes],
        class_names=[(each, class_name(each)) for each in range(1, len(shown.classes) + 2)],
    )


@secretary_only
@require_POST
def move(request: HttpRequest, number: int) -> HttpResponse:
    form = SeatForm(request.POST)
    if not form.is_valid():
        raise refusal("invalid_request", problem=", ".join(form.errors))
    rosters.move(viewer(request), number, *form.cleaned_data.values())
    query, seat = {"class": form.cleaned_data["class_number"]}, f"seat-{form.cleaned_data['entrance']}"
    return redirect(reverse("league:roster", args=[number], query=query, fragment=seat))


@secretary_only
@require_POST
def undo(request: HttpRequest, number: int) -> HttpResponse:
    rosters.undo_edits(viewer(request), number)
    return redirect("league:roster", number)


@secretary_only
def issue(request: HttpRequest, number: int) -> HttpResponse:
    if request.method == "POST":
        rosters.issue(viewer(request), number, request.POST.get("seen", ""))
        messages.success(request, gettext("The roster is issued, and the players have been told."))
        return redirect("league:term", number)
    term = terms.require_entries_open(terms.find(number))
    draft = rosters.roster(term)
    passed = [leg for leg in term.legs if leg.last_day < clock.today()]
    return page(request, "issue", term=term, roster=draft, passed=passed, obstacle=_obstacle(term, draft))


def _obstacle(term: Term, draft: rosters.Roster) -> Ruling | None:
    try:
        rosters.check_ready(term, draft)
    except Refused as refused:
        return refused.ruling
    return None
