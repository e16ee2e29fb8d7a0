"""What a member does with their own account."""

from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext, gettext_lazy

from kiin.files.names import MOST_CHARACTERS, name_key
from kiin.rulings import Ruling
from kiin.services import members, officers
from kiin.services.people import archives, claiming, leaving
from kiin.storage.models import Role
from kiin.web.forms.accounts import PasswordForm
from kiin.web.tags import sentence
from kiin.web.views.common import posted, refusals_on, viewer


class _NameForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name"), max_length=MOST_CHARACTERS)


class _ClaimForm(PasswordForm):
    name = forms.CharField(
        label=gettext_lazy("Name"),
        max_length=MOST_CHARACTERS,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    field_order = ["name"]


def claim(request: HttpRequest) -> HttpResponse:
    form, code = _ClaimForm(posted(request), initial={"name": request.GET.get("name")}), None
    if form.is_valid():
        with refusals_on(form):
            code = claiming.claim(**form.cleaned_data)
    return render(request, "people/claim.html", {"form": form, "code": code, "days": claiming.LIFE.days})


@login_required
def own_data(request: HttpRequest) -> FileResponse:
    return FileResponse(archives.own_data(viewer(request)), as_attachment=True, filename="kiin-my-data.zip")


@login_required
def leave(request: HttpRequest, member_id: int) -> HttpResponse:
    actor, form = viewer(request), _NameForm(posted(request))
    if actor.id != member_id:
        officers.require(actor, Role.ADMINISTRATOR)
    member = get_object_or_404(members.active(), id=member_id)
    if form.is_valid() and name_key(form.cleaned_data["name"]) != member.name_key:
        form.add_error("name", gettext("That is not the name of the member who is leaving."))
    if form.is_valid():
        with refusals_on(form):
            leaving.leave(actor, member)
            if actor == member:
                logout(request)
            messages.success(request, sentence(Ruling("member_left", facts={"name": member.name})))
            return redirect("lobby")
    return render(request, "people/leave.html", {"form": form, "member": member})
