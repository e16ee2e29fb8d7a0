"""Every failure of a call, in the one shape that programs expect."""

import logging
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.request import RawPostDataException
from ninja.errors import AuthenticationError, HttpError, ValidationError

from kiin.presentation.game_json import ruling_json
from kiin.presentation.language import Language, language_of
from kiin.presentation.refusals import headers_of, status_of
from kiin.rulings import Refused, refusal
from kiin.services.actions import unreadable
from kiin.storage.faults import is_outage

logger = logging.getLogger(__name__)


def language(request: HttpRequest) -> Language:
    return language_of(request.headers.get("Accept-Language", ""))


def answer_error(request: HttpRequest, error: Exception | type[Exception]) -> HttpResponse:
    ruling = _as_refusal(error).ruling
    response = JsonResponse(
        {"error": ruling_json(ruling, language(request))},
        status=status_of(ruling),
        headers=headers_of(ruling),
    )
    if response.status_code == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


def with_json_405(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    def answer(request: HttpRequest, **parameters: object) -> HttpResponse:
        response = view(request, **parameters)
        if response.status_code != 405:
            return response
        refused = answer_error(request, refusal("wrong_method", method=request.method))
        refused["Allow"] = response["Allow"]
        return refused

    return answer


def _as_refusal(error: Exception | type[Exception]) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, AuthenticationError):
        return refusal("not_signed_in")
    if isinstance(error, ValidationError):
        return unreadable(error.errors)
    if isinstance(error, RawPostDataException):
        return refusal("invalid_request", problem="multipart/form-data")
    if isinstance(error, HttpError):
        return refusal("invalid_request", problem=str(error.__cause__ or error))
    if isinstance(error, Exception) and is_outage(error):
        return refusal("database_unreachable")
    logger.exception("A call failed")
    return refusal("server_fault")
