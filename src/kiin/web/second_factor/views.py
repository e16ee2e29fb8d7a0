"""Turning two-step sign-in on and off."""

from textwrap import wrap

import segno
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from kiin.referee.clock import MINUTE
from kiin.rulings import Ruling
from kiin.services import clock, second_factor
from kiin.services.calendar import addresses
from kiin.storage.models import Member
from kiin.web.forms.accounts import PresentPasswordForm
from kiin.web.second_factor.forms import FirstCodeForm, GuardedPasswordForm, spend_code
from kiin.web.tags import sentence
from kiin.web.views.common import posted, refusals_on, viewer

_BEGUN = "second_factor_begun"
# Long enough to find and install an app.
_PATIENCE = 60 * MINUTE


@login_required
def settings(request: HttpRequest) -> HttpResponse:
    member = viewer(request)
    return _when_on(request, member) if second_factor.is_on(member) else _when_off(request, member)


def _when_off(request: HttpRequest, member: Member) -> HttpResponse:
    """The password is asked for, so that whoever finds a signed-in browser cannot lock its owner out."""
    form = PresentPasswordForm(member, posted(request))
    if form.is_valid():
        request.session.cycle_key()
        request.session[_BEGUN] = [second_factor.new_salt(), clock.wall() + _PATIENCE]
        return redirect("second-factor:set-up")
    context = {"form": form, "has_tokens": member.tokens.exists(), "has_calendar": addresses.of(member)}
    return render(request, "second_factor/off.html", context)


def _when_on(request: HttpRequest, member: Member) -> HttpResponse:
    form = GuardedPasswordForm(member, posted(request))
    if form.is_valid():
        with refusals_on(form):
            spend_code(request, form, member)
            if "turn_off" not in request.POST:
                return _show_codes(request, second_factor.renew_recovery_codes(member))
            second_factor.turn_off(member)
            update_session_auth_hash(request, member)
            messages.success(request, sentence(Ruling("second_factor_off")))
            return redirect("account")
    context = {"form": form, "left": second_factor.recovery_codes_left(member)}
    return render(request, "second_factor/on.html", context)


@login_required
def set_up(request: HttpRequest) -> HttpResponse:
    member, form = viewer(request), FirstCodeForm(posted(request))
    salt, until = request.session.get(_BEGUN, ("", 0))
    if clock.wall() > until:
        return redirect("second-factor:settings")
    if form.is_valid():
        with refusals_on(form):
            codes = second_factor.turn_on(member, salt, form.cleaned_data["code"])
            del request.session[_BEGUN]
            update_session_auth_hash(request, member)
            return _show_codes(request, codes)
    address = second_factor.address_for_app(member, salt)
    context = {
        "form": form,
        "address": address,
        "picture": segno.make_qr(address).svg_inline(omitsize=True, light="#fff"),
        "key": " ".join(wrap(second_factor.seed_of(salt), 4)),
    }
    return render(request, "second_factor/set_up.html", context)


def _show_codes(request: HttpRequest, codes: list[str]) -> HttpResponse:
    return render(request, "second_factor/recovery.html", {"codes": codes})
