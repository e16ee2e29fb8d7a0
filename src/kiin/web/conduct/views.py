"""What any member may do: block another, and report a message."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

from kiin.games.protocol import BLACK
from kiin.services import games, members
from kiin.services.conduct import blocks, reports
from kiin.web.forms.fields import choice_field, text_field
from kiin.web.views.common import posted, refusals_on, viewer


class _ReportForm(forms.Form):
    note = text_field(gettext_lazy("Anything to add (optional)"))

    def offer(self, choices: list[reports.Message]) -> None:
        shown = [(each.key, f"{each.author}: {each.text}") for each in choices]
        self.fields["message"] = choice_field(gettext("The message"), shown)
        self.order_fields(["message"])


@login_required
def report(request: HttpRequest, game_id: int) -> HttpResponse:
    member, match, form = viewer(request), games.read(game_id), _ReportForm(posted(request))
    form.offer(choices := reports.reportable(member, match))
    if form.is_valid():
        with refusals_on(form):
            reports.report(member, game_id, form.cleaned_data["message"], form.cleaned_data["note"])
            messages.success(request, gettext("The officers have your report. You will be told the outcome."))
            return redirect("game", game_id)
    rival = match.white if match.side_of(member.id) == BLACK else match.black
    context = {
        "form": form,
        "has_choices": bool(choices),
        "game_id": game_id,
        "rival": members.active().filter(id=rival.id).first(),
    }
    return render(request, "conduct/report.html", context)


@login_required
def block(request: HttpRequest, member_id: int) -> HttpResponse:
    other = get_object_or_404(members.active(), id=member_id)
    if request.method != "POST":
        return render(request, "conduct/block.html", {"member": other})
    blocks.block(viewer(request), other)
    messages.success(request, gettext("You have blocked {name}.").format(name=other.name))
    return redirect("account")


@login_required
@require_POST
def unblock(request: HttpRequest, member_id: int) -> HttpResponse:
    other = get_object_or_404(members.active(), id=member_id)
    blocks.unblock(viewer(request), other)
    messages.success(request, gettext("You no longer block {name}.").format(name=other.name))
    return redirect("account")
