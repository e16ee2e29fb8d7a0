"""A director's corrections of results and ranks."""

from functools import partial

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext

from kiin.services.ranks import correcting, events, findings, retitling, unfounded
from kiin.services.ranks.weighing import Proposal
from kiin.web.league.correction_form import WinnerForm
from kiin.web.ranks.correction_forms import (
    CorrectionForm,
    DeclaredForm,
    PastGameForm,
    StandingForm,
    VoidingForm,
)
from kiin.web.ranks.views.common import director_only, done, member_of, page
from kiin.web.views.common import posted, viewer
from kiin.web.views.previewing import in_two_steps


@director_only
def add(request: HttpRequest) -> HttpResponse:
    form = PastGameForm(posted(request))

    def propose() -> Proposal:
        return correcting.adding(viewer(request), form.version(), form.cleaned_data["occasion"])

    return _steps(request, form, propose, ("desk",), heading=gettext("Add a past result"))


@director_only
def correct(request: HttpRequest, result_id: int) -> HttpResponse:
    result = findings.result(result_id)
    form = CorrectionForm(posted(request), result)

    def propose() -> Proposal:
        champion = form.cleaned_data.get("champion", "")
        return correcting.correcting(viewer(request), result_id, form.version(**form.present), champion)

    heading = gettext("Correct the result")
    return _steps(request, form, propose, ("outcome", result_id), heading=heading, result=result)


@director_only
def void(request: HttpRequest, result_id: int) -> HttpResponse:
    result = findings.result(result_id)
    form = VoidingForm(posted(request), result)

    def propose() -> Proposal:
        return correcting.correcting(viewer(request), result_id, None, form.cleaned_data.get("champion", ""))

    heading = gettext("Void the result")
    return _steps(request, form, propose, ("outcome", result_id), heading=heading, result=result)


@director_only
def standing(request: HttpRequest, act_id: int) -> HttpResponse:
    case, form = unfounded.case(act_id), StandingForm(posted(request))

    def propose() -> Proposal:
        return unfounded.deciding(viewer(request), act_id, confirms=form.cleaned_data["answer"] == "confirm")

    heading = gettext("A rank that has lost its basis")
    return _steps(
        request, form, propose, ("career", case.member_id), heading=heading, member=case.member, act=case
    )


@director_only
def declared(request: HttpRequest, member_id: int, act_id: int | None = None) -> HttpResponse:
    member = member_of(member_id)
    act = get_object_or_404(unfounded.declared(member), id=act_id) if act_id else None
    form = DeclaredForm(posted(request), initial={"rank": act.rank, "day": act.day} if act else {})

    def propose() -> Proposal:
        given = form.cleaned_data
        return unfounded.redeclaring(viewer(request), member, act_id, given["rank"], given["day"])

    heading = gettext("Correct a rank held before the records")
    return _steps(request, form, propose, ("career", member_id), heading=heading, member=member, act=act)


@director_only
def champion(request: HttpRequest, event_id: int) -> HttpResponse:
    form, heading = WinnerForm(posted(request)), gettext("Correct the winner")

    def propose() -> Proposal:
        return retitling.of_imported(viewer(request), event_id, form.cleaned_data["name"])

    return _steps(request, form, propose, ("event", event_id), heading=heading, event=events.find(event_id))


def _steps(
    request: HttpRequest,
    form: Form,
    propose: correcting.Propose,
    then: tuple[str] | tuple[str, int],
    **context: object,
) -> HttpResponse:
    def confirm(seen: str) -> HttpResponse:
        ruling = correcting.carry_out(viewer(request), propose, form.cleaned_data["reason"], seen)
        return done(request, ruling, *then)

    show = partial(page, request, "correct", **context)
    return in_two_steps(request, form, lambda: correcting.preview(propose), confirm, show)
