"""The pages that say what went wrong."""

import sys

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext

from kiin.presentation.refusals import headers_of, status_of
from kiin.rulings import Ruling
from kiin.storage.faults import is_outage
from kiin.web.tags import explained


def refusal_page(request: HttpRequest, ruling: Ruling) -> HttpResponse:
    context = {"reason": explained(ruling), "code": ruling.code}
    page = render_to_string("error.html", context, request)
    return HttpResponse(page, status=status_of(ruling), headers=headers_of(ruling))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = gettext(
        "The request is too large, or came by an address that the server was not given with --url."
    )
    return _without_member(reason, 400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = gettext("There is no such page. The link may be old, or the address mistyped.")
    return render(request, "error.html", {"reason": advice}, status=404)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = gettext("That page was out of date, or cookies are off. Go back, reload it and try again.")
    return render(request, "error.html", {"reason": advice}, status=403)


def server_fault(request: HttpRequest) -> HttpResponse:
    if is_outage(sys.exception()):
        return _without_member(explained(Ruling("database_unreachable")), 503)
    return _without_member(gettext("The server met a fault, which it has logged. Please try again."), 500)


def _without_member(reason: str, status: int) -> HttpResponse:
    """For when the session or the database may be what failed."""
    return HttpResponse(render_to_string("error.html", {"reason": reason}), status=status)
