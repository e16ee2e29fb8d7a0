"""A member's address and choices, and a forgotten password."""

from django.conf import settings as site
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from kiin.services.mail import addresses
from kiin.storage.models import Topic
from kiin.web.mail.forms import ChoicesForm, ForgottenForm, OwnAddressForm
from kiin.web.tags import language
from kiin.web.views.common import posted, refusals_on, viewer


@login_required
def settings(request: HttpRequest) -> HttpResponse:
    member = viewer(request)
    topics = [topic for topic in Topic.values if topic not in member.muted_topics]
    form = ChoicesForm(posted(request), initial={"topics": topics, "language": member.language})
    if form.is_valid():
        addresses.choose(member, **form.cleaned_data)
        messages.success(request, gettext("Saved."))
        return redirect("mail:settings")
    context = {"form": form, "proposed": addresses.proposed(member), **sending()}
    return render(request, "mail/settings.html", context)


@login_required
def address(request: HttpRequest) -> HttpResponse:
    member, form = viewer(request), OwnAddressForm(posted(request))
    if form.is_valid() and not member.check_password(form.cleaned_data["password"]):
        form.add_error("password", gettext("That is not your present password."))
    if form.is_valid():
        with refusals_on(form):
            addresses.propose(member, form.cleaned_data["address"], language())
            return redirect("mail:settings")
    return render(request, "mail/address.html", {"form": form})


@login_required
@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    addresses.forget(viewer(request))
    return redirect("mail:settings")


def confirm(request: HttpRequest, secret: str) -> HttpResponse:
    """Mail scanners open links, so it takes a press of the button."""
    letter = addresses.open_confirmation(secret)
    if request.method != "POST":
        return render(request, "mail/confirm.html", {"letter": letter})
    addresses.confirm(secret)
    messages.success(request, gettext("Your address is confirmed."))
    return redirect("mail:settings" if request.user == letter.member else "lobby")


def forgotten(request: HttpRequest) -> HttpResponse:
    form = ForgottenForm(posted(request))
    if is_sent := form.is_valid():
        addresses.send_reset(form.cleaned_data["who"])
    return render(request, "mail/forgotten.html", {"form": form, "is_sent": is_sent, **sending()})


def sending() -> dict[str, bool]:
    return {"is_unsent": site.KIIN_MAIL is None, "is_demo": site.KIIN_DEMO}
