"""Making, accepting and withdrawing a challenge."""

import re
from typing import Any

import msgspec
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from kiin.referee.terms import Pairing
from kiin.rulings import refusal
from kiin.services import challenges, games, members, presence
from kiin.storage.models import Member
from kiin.web.forms.challenge import ChallengeForm
from kiin.web.forms.challenge_again import choices_of
from kiin.web.views.common import posted, refusals_on, viewer

_MOST_SUGGESTED = 500


@login_required
def new(request: HttpRequest) -> HttpResponse:
    member = viewer(request)
    form = ChallengeForm(posted(request), initial=_first_choices(request, member))
    if form.is_valid():
        with refusals_on(form):
            challenges.offer(member, form.cleaned_data["opponent"] or None, form.proposal())
            messages.success(request, gettext("Your challenge is up. The game opens when it is accepted."))
            return redirect("lobby")
    others = members.active().exclude(id=member.id).values_list("name", flat=True)
    names = [*others.filter(id__in=presence.online()), *others.order_by("id")[:_MOST_SUGGESTED]]
    return render(request, "challenge.html", {"form": form, "names": dict.fromkeys(names)})


def _first_choices(request: HttpRequest, member: Member) -> dict[str, Any]:
    again = request.GET.get("again", "")
    if re.fullmatch("[0-9]{1,18}", again) and (game := games.played_by(member).filter(id=again).first()):
        return choices_of(game, member)
    choices = {"opponent": request.GET.get("opponent", "")}
    named = members.active().filter(name=choices["opponent"]).first()
    if member.go_rating is None or (named and named.go_rating is None):
        choices |= {"kind": "free", "stones": "0"}
    return choices


@login_required
def preview(request: HttpRequest) -> HttpResponse:
    """What the form's present choices would come to."""
    member, form, prospect = viewer(request), ChallengeForm(request.GET), None
    if form.is_valid():
        with refusals_on(form):
            name = form.cleaned_data["opponent"]
            prospect = challenges.prospect(
                form.proposal(), member, members.named(name) if name else None, member
            )
    return render(request, "parts/preview.html", {"form": form, "prospect": prospect})


@login_required
@require_POST
def accept(request: HttpRequest, challenge_id: int) -> HttpResponse:
    try:
        seen = msgspec.json.decode(request.POST.get("seen", ""), type=Pairing)
    except (msgspec.DecodeError, RecursionError) as error:
        raise refusal("invalid_request", problem=str(error)) from None
    return redirect("game", challenges.accept(viewer(request), challenge_id, seen).id)


@login_required
@require_POST
def withdraw(request: HttpRequest, challenge_id: int) -> HttpResponse:
    challenges.withdraw(viewer(request), challenge_id)
    return redirect("lobby")
