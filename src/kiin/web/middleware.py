"""What every page has in common: its headers, and how a refusal is shown."""

from collections.abc import Callable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from kiin.presentation.refusals import status_of
from kiin.rulings import Refused, refusal
from kiin.web.ledger.uploads import most_bytes
from kiin.web.tags import explained

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_LARGEST_ID = 2**31 - 1

View = Callable[[HttpRequest], HttpResponse]


def page_headers(get_response: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = _POLICY
        response["Cache-Control"] = "no-store"
        return response

    return respond


class RefusalPage(MiddlewareMixin):
    """A refused button returns to its page with the reason. A refused page is replaced by it."""

    def process_view(
        self, request: HttpRequest, view: object, _: object, arguments: dict[str, object]
    ) -> HttpResponse | None:
        """No view is given an id that the database cannot hold, or an upload that has been cut short."""
        is_page = not request.path.startswith("/api/")
        if is_page and any(isinstance(value, int) and value > _LARGEST_ID for value in arguments.values()):
            raise Http404
        if request.content_type == "multipart/form-data":
            most = most_bytes(request.path, request.user)
            if int(request.headers.get("Content-Length") or 0) > most:
                return self.process_exception(request, refusal("too_large", most=most))
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Refused):
            return None
        reason, back = explained(error.ruling), request.headers.get("Referer")
        is_ours = url_has_allowed_host_and_scheme(back, {request.get_host()})
        if request.method == "POST" and back and is_ours:
            messages.error(request, reason)
            return redirect(back)
        return render(request, "error.html", {"reason": reason}, status=status_of(error.ruling))
