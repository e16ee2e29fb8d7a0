"""Making and revoking a calendar's address, and answering the program that reads it."""

from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from kiin.services.calendar import addresses, dates
from kiin.web.calendar.ics import as_ics
from kiin.web.tags import language
from kiin.web.views.common import full_address, viewer


@login_required
def settings(request: HttpRequest) -> HttpResponse:
    member = viewer(request)
    if request.method != "POST":
        return render(request, "calendar/settings.html", {"present": addresses.of(member)})
    address = full_address(request, reverse("calendar:feed", args=[addresses.issue(member, language())]))
    # A phone subscribes to a webcal address, but would copy the entries of an https one just once.
    context = {"address": address, "webcal": urlsplit(address)._replace(scheme="webcal").geturl()}
    return render(request, "calendar/new.html", context)


@login_required
@require_POST
def revoke(request: HttpRequest) -> HttpResponse:
    addresses.revoke(viewer(request))
    messages.success(
        request, gettext("The address no longer works. Remove the calendar from your phone too.")
    )
    return redirect("calendar:settings")


@require_safe
def feed(request: HttpRequest, secret: str) -> HttpResponse:
    address = addresses.read(secret)
    occasions = [addresses.first_entry(address), *dates.of(address.member)]
    with translation.override(address.language):
        text = as_ics(address.member, occasions, full_address(request, "/").removesuffix("/"))
    headers = {"Content-Language": address.language, "X-Robots-Tag": "noindex"}
    return HttpResponse(text, content_type="text/calendar; charset=utf-8", headers=headers)
