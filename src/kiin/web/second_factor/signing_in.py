"""Between the password and the code, a browser is not signed in: its session only names who is waiting."""

from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from kiin.referee.clock import MINUTE
from kiin.services import clock, members
from kiin.storage.models import Member
from kiin.web.second_factor.forms import CodeForm, spend_code
from kiin.web.views.common import posted, refusals_on

_WAITING = "awaits_code"
_PATIENCE = 15 * MINUTE


def await_code(request: HttpRequest, member: Member, then: str) -> HttpResponse:
    # Whoever knew this browser's earlier key must not share the half that is done.
    request.session.flush()
    request.session[_WAITING] = [member.id, member.get_session_auth_hash(), clock.wall() + _PATIENCE, then]
    return redirect("second-factor:code")


def ask_code(request: HttpRequest) -> HttpResponse:
    member_id, password_hash, until, then = request.session.get(_WAITING, (0, "", 0, ""))
    member = members.active().filter(id=member_id).first()
    if member is None or member.get_session_auth_hash() != password_hash or clock.wall() > until:
        messages.error(request, gettext("Please start again with your name and password."))
        return redirect("sign-in")
    form = CodeForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            was_recovery = spend_code(request, form, member)
            del request.session[_WAITING]
            login(request, member)
            # Somebody without their phone should see how many recovery codes are left.
            return redirect("second-factor:settings" if was_recovery else then)
    return render(request, "second_factor/code.html", {"form": form})
