"""What every page has in common: that it is not cached, and how a refusal is shown."""

from collections.abc import Callable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.http.request import RawPostDataException
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from kiin.presentation.refusals import TOO_MANY, status_of
from kiin.rulings import Refused, refusal
from kiin.web.ledger.uploads import most_bytes
from kiin.web.tags import explained
from kiin.web.views.errors import refusal_page

_LARGEST_ID = 2**31 - 1

View = Callable[[HttpRequest], HttpResponse]


def never_cached(get_response: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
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
        if isinstance(error, RawPostDataException):
            return refusal_page(request, refusal("invalid_request", problem="multipart/form-data").ruling)
        if not isinstance(error, Refused):
            return None
        back = request.headers.get("Referer")
        is_ours = url_has_allowed_host_and_scheme(back, {request.get_host()})
        if request.method == "POST" and back and is_ours and status_of(error.ruling) != TOO_MANY:
            messages.error(request, explained(error.ruling))
            return redirect(back)
        return refusal_page(request, error.ruling)
