"""Making, accepting and withdrawing a challenge."""

import re
from typing import Any

import msgspec
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from kiin.catalogue import CHUSHOGI, GO, SHOGI
from kiin.games.protocol import BLACK, WHITE
from kiin.referee.terms import Pairing
from kiin.rulings import refusal
from kiin.services import challenges, games, members, presence
from kiin.services.editions import offering
from kiin.storage.models import Member
from kiin.web.forms.challenge import ChallengeForm
from kiin.web.forms.challenge_chushogi import ChuShogiChallengeForm
from kiin.web.forms.challenge_go import GoChallengeForm
from kiin.web.forms.challenge_shogi import ShogiChallengeForm
from kiin.web.views.common import MOST_SUGGESTED, posted, refusals_on, suggested_names, viewer

_FORMS: dict[str, type[ChallengeForm]] = {
    GO: GoChallengeForm,
    SHOGI: ShogiChallengeForm,
    CHUSHOGI: ChuShogiChallengeForm,
}


@login_required
def new(request: HttpRequest) -> HttpResponse:
    member = viewer(request)
    game, initial = (_game_asked(request.POST), {}) if request.POST else _first_choices(request, member)
    form = _FORMS[game](posted(request), initial=initial)
    if form.is_valid():
        with refusals_on(form):
            challenges.offer(member, form.cleaned_data["opponent"] or None, form.proposal())
            messages.success(request, gettext("Your challenge is up. The game opens when it is accepted."))
            return redirect("lobby")
    online = members.active().filter(id__in=sorted(presence.online())[:MOST_SUGGESTED]).order_by("id")
    names = dict.fromkeys([*online.values_list("name", flat=True), *suggested_names()])
    names.pop(member.name, None)
    context = {"form": form, "member_names": names, "game": game, "games": offering.games()}
    return render(request, "challenge.html", context)


def _game_asked(fields: QueryDict) -> str:
    offered = offering.games()
    return asked if (asked := fields.get("game", "")) in offered else offered[0]


def _first_choices(request: HttpRequest, member: Member) -> tuple[str, dict[str, Any]]:
    """The game and the choices that the form opens with."""
    own = games.played_by(member).filter(terms_data__game__in=offering.games())
    again = request.GET.get("again", "")
    if re.fullmatch("[0-9]{1,18}", again) and (earlier := own.filter(id=again).first()):
        game = earlier.terms.game
        side, rival = (BLACK, earlier.white) if earlier.black == member else (WHITE, earlier.black)
        seats = {"opponent": rival.name, "colour": "" if earlier.by_nigiri else side, "seat": side}
        return game, _FORMS[game].choices_of(earlier) | seats
    latest = None if "game" in request.GET else own.first()
    game = latest.terms.game if latest else _game_asked(request.GET)
    name = request.GET.get("opponent", "")
    return game, {"opponent": name, **_FORMS[game].choices_for(member, *members.active().filter(name=name))}


@login_required
def preview(request: HttpRequest) -> HttpResponse:
    """What the form's present choices would come to."""
    member, form, prospect = viewer(request), _FORMS[_game_asked(request.GET)](request.GET), None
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
