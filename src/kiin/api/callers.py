"""Who is calling."""

from typing import cast

from django.http import HttpRequest
from ninja.security import HttpBearer

from kiin.services import credentials
from kiin.storage.models import Member


class Token(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Member:
        return credentials.bearer(request.headers["Authorization"])


def caller(request: HttpRequest) -> Member:
    return cast(Member, request.auth)  # type: ignore[attr-defined]
