"""Turning away a request whose text could not be stored, before any page or call looks at it."""

from collections.abc import Callable, Iterator

from django.core.exceptions import BadRequest, RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError

from kiin.api.errors import answer_error
from kiin.rulings import Refused, refusal
from kiin.services.limits import table
from kiin.services.storable import require_storable, require_storable_json
from kiin.web.views.errors import refusal_page

View = Callable[[HttpRequest], HttpResponse]


def storable_only(get_response: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        try:
            _inspect(request)
        except Refused as refused:
            if request.path.startswith("/api/"):
                return answer_error(request, refused)
            return refusal_page(request, refused.ruling)
        return get_response(request)

    return respond


def _inspect(request: HttpRequest) -> None:
    try:
        if (request.method, request.content_type) != ("POST", "multipart/form-data"):
            require_storable_json(request.body)
        require_storable(_texts(request))
    except RequestDataTooBig:
        raise refusal("too_large", most=table.BODY_BYTES) from None
    except (BadRequest, LookupError, MultiPartParserError, SuspiciousOperation) as error:
        raise refusal("invalid_request", problem=str(error)) from None


def _texts(request: HttpRequest) -> Iterator[str]:
    """Django itself drops such characters from the name of an uploaded file."""
    yield request.path
    for fields in (request.GET, request.POST):
        for name, values in fields.lists():
            yield name
            yield from values
