"""An administrator answers claims, merges entries and takes the archive of games."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy

from kiin.rulings import Ruling
from kiin.services import members, officers
from kiin.services.people import archives, claiming, merging
from kiin.storage.models import Member, Role
from kiin.web.forms.fields import member_field
from kiin.web.tags import sentence
from kiin.web.views.common import posted, refusals_on, suggested_names, viewer


class _MergeForm(forms.Form):
    other = member_field(gettext_lazy("The other entry, which will go"))


class _ClaimForm(forms.Form):
    member = forms.IntegerField(min_value=1, max_value=2**31 - 1)
    code = forms.CharField(max_length=20, required=False)


@login_required
def claims(request: HttpRequest) -> HttpResponse:
    officer, form = _administrator(request), _ClaimForm(posted(request))
    if form.is_valid():
        if "refuse" in request.POST:
            claiming.turn_down(officer, form.cleaned_data["member"])
        else:
            name = claiming.grant(officer, *form.cleaned_data.values())
            messages.success(request, sentence(Ruling("claim_granted", facts={"name": name})))
        return redirect("people:claims")
    return render(
        request,
        "people/claims.html",
        {"claimed": list(dict.fromkeys(each.member for each in claiming.waiting()))},
    )


@login_required
def merge(request: HttpRequest, member_id: int) -> HttpResponse:
    officer, form = _administrator(request), _MergeForm(posted(request))
    kept = get_object_or_404(members.active(), id=member_id)
    context: dict[str, object] = {"form": form, "member": kept, "member_names": suggested_names()}
    if form.is_valid():
        with refusals_on(form):
            spare = members.named(form.cleaned_data["other"])
            if "confirmed" in request.POST:
                merging.merge(officer, kept, spare)
                messages.success(
                    request,
                    sentence(Ruling("members_merged", facts={"name": kept.name, "other": spare.name})),
                )
                return redirect("member", kept.id)
            context |= {"changes": merging.preview(kept, spare), "spare": spare}
    return render(request, "people/merge.html", context)


@login_required
def all_games(request: HttpRequest) -> FileResponse:
    _administrator(request)
    return FileResponse(archives.all_games(), as_attachment=True, filename="kiin-games.zip")


def _administrator(request: HttpRequest) -> Member:
    officers.require(viewer(request), Role.ADMINISTRATOR)
    return viewer(request)
