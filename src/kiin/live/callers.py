"""Who is opening a socket."""

from importlib import import_module
from io import BytesIO

from django.conf import settings
from django.contrib.auth import get_user
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest
from django.utils.translation import get_language_from_request

from kiin.live.socket import Scope
from kiin.presentation.language import Language, language_of
from kiin.rulings import refusal
from kiin.services import credentials, members
from kiin.storage.callers import with_roles
from kiin.storage.models import Member


def as_request(scope: Scope) -> HttpRequest:
    return ASGIRequest({**scope, "method": "GET"}, BytesIO())


def identify(scope: Scope, *, is_page: bool) -> Member:
    """The request is made anew each time, as keeping it would cost every open socket 5 KiB."""
    return (by_cookie if is_page else by_token)(as_request(scope))


def language(scope: Scope, *, is_page: bool) -> Language:
    request = as_request(scope)
    return language_of(
        get_language_from_request(request) if is_page else request.headers.get("Accept-Language", "")
    )


def by_token(request: HttpRequest) -> Member:
    """A program need not name an origin. A browser always does."""
    if "Origin" in request.headers and not _is_own_origin(request):
        raise refusal("wrong_origin")
    return with_roles(credentials.bearer(request.headers.get("Authorization", "")))


def by_cookie(request: HttpRequest) -> Member:
    """A browser sends its cookies from any site's page, so the page must be ours."""
    if not _is_own_origin(request):
        raise refusal("wrong_origin")
    return signed_in(request)


def signed_in(request: HttpRequest) -> Member:
    store = import_module(settings.SESSION_ENGINE).SessionStore
    request.session = store(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    member = get_user(request)
    if not isinstance(member, Member):
        raise refusal("not_signed_in")
    return with_roles(members.unless_suspended(member))


def _is_own_origin(request: HttpRequest) -> bool:
    origin = request.headers.get("Origin", "")
    if origin == settings.KIIN_URL:
        return True
    try:
        # Behind TLS, a plain page under the club's name could be anybody's.
        return not settings.SESSION_COOKIE_SECURE and origin.partition("://")[2] == request.get_host()
    except DisallowedHost:
        return False
