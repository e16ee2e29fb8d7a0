"""The pages of moderators and administrators."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

from kiin.rulings import Ruling
from kiin.services import clock, members
from kiin.services.conduct import moderators, reports, suspensions
from kiin.web.forms.fields import day_field, member_field, text_field
from kiin.web.tags import sentence
from kiin.web.views.common import only_for, page_of, posted, refusals_on, suggested_names, viewer

_for_moderators = only_for(*moderators.ROLES)


class _WhoForm(forms.Form):
    name = member_field(gettext_lazy("Name"))


class _SuspensionForm(forms.Form):
    reason = text_field(gettext_lazy("Reason"), gettext_lazy("The member is shown this."), required=True)
    last_day = day_field(
        gettext_lazy("Last day of the suspension"),
        first=clock.today,
        help_text=gettext_lazy("Leave it empty to suspend until an officer lifts it."),
        required=False,
    )


@_for_moderators
def desk(request: HttpRequest) -> HttpResponse:
    form = _WhoForm(request.GET if "name" in request.GET else None)
    if form.is_valid():
        with refusals_on(form):
            return redirect("conduct:suspend", members.named(form.cleaned_data["name"]).id)
    context = {
        "form": form,
        "member_names": suggested_names(),
        "reports": page_of(request, reports.waiting_for(viewer(request)), 20),
        "suspended": page_of(request, suspensions.suspended(), 50, "suspended"),
    }
    return render(request, "conduct/desk.html", context)


@_for_moderators
@require_POST
def decide(request: HttpRequest, report_id: int) -> HttpResponse:
    is_removed = "remove" in request.POST
    reports.decide(viewer(request), report_id, is_removed=is_removed)
    messages.success(
        request, gettext("The message is removed.") if is_removed else gettext("The message stays.")
    )
    return redirect("conduct:desk")


@_for_moderators
def suspend(request: HttpRequest, member_id: int) -> HttpResponse:
    officer, member = viewer(request), get_object_or_404(members.active(), id=member_id)
    suspensions.require_power_over(officer, member)
    form = _SuspensionForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            suspensions.suspend(officer, member, **form.cleaned_data)
            return redirect("conduct:suspend", member_id)
    context = {
        "form": form,
        "member": member,
        "games": suspensions.games_left_waiting(member),
    }
    return render(request, "conduct/suspend.html", context)


@_for_moderators
@require_POST
def lift(request: HttpRequest, member_id: int) -> HttpResponse:
    member = get_object_or_404(members.active(), id=member_id)
    suspensions.lift(viewer(request), member)
    messages.success(request, sentence(Ruling("suspension_lifted", facts={"name": member.name})))
    return redirect("conduct:desk")


@_for_moderators
def call_off(request: HttpRequest, member_id: int, game_id: int) -> HttpResponse:
    officer, member = viewer(request), get_object_or_404(members.active(), id=member_id)
    if request.method != "POST":
        game = suspensions.game_to_call_off(officer, member, game_id)
        return render(request, "conduct/call_off.html", {"member": member, "game": game})
    suspensions.call_off(officer, member, game_id)
    messages.success(request, sentence(Ruling("game_called_off", facts={"game": game_id})))
    return redirect("conduct:suspend", member_id)
