"""What the views share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from django.conf import settings
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.forms import BaseForm
from django.http import HttpRequest, QueryDict

from kiin.rulings import Refused
from kiin.storage.models import Member
from kiin.web.tags import explained


def viewer(request: HttpRequest) -> Member:
    """For views that require signing in."""
    return cast(Member, request.user)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def page_of(request: HttpRequest, rows: QuerySet[Any], size: int, parameter: str = "page") -> Page[Any]:
    return Paginator(rows, size).get_page(request.GET.get(parameter))


def full_address(request: HttpRequest, path: str) -> str:
    return settings.KIIN_URL + path if settings.KIIN_URL else request.build_absolute_uri(path)


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Shows a refusal on the form, which keeps what was typed."""
    try:
        yield
    except Refused as refused:
        form.add_error(None, explained(refused.ruling))
