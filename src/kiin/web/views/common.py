"""What the views share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, cast

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.core.paginator import Page, Paginator
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.http import content_disposition_header

from kiin.files.names import name_key
from kiin.files.sheets.writer import Table, as_csv, as_xlsx
from kiin.presentation.refusals import TOO_MANY, status_of
from kiin.rulings import Refused, refusal
from kiin.services import members
from kiin.storage.models import Member, Role
from kiin.web.tags import explained

View = Callable[..., HttpResponse]

MOST_SUGGESTED = 100
_SHEET_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def viewer(request: HttpRequest) -> Member:
    """For views that require signing in."""
    return cast(Member, request.user)


def only_for(*roles: Role) -> Callable[[View], View]:
    """For an officer's pages. Any one of the roles will do."""

    def guard(view: View) -> View:
        @login_required
        @wraps(view)
        def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if viewer(request).roles.isdisjoint(roles):
                raise refusal("not_allowed")
            return view(request, **arguments)

        return checked

    return guard


def suggested_names(typed: str = "") -> Iterable[str]:
    """The query is run only if the page asks for it."""
    found = members.active().filter(name_key__contains=name_key(typed))
    return found.order_by("-id").values_list("name", flat=True)[:MOST_SUGGESTED]


def pdf_response(data: bytes, name: str) -> HttpResponse:
    headers = {"Content-Disposition": f'inline; filename="{name}.pdf"'}
    return HttpResponse(data, content_type="application/pdf", headers=headers)


def sheet_response(table: Table, file_stem: str, suffix: str) -> HttpResponse:
    """`suffix` is `xlsx` or `csv`."""
    return written_sheet(lambda: as_csv(table) if suffix == "csv" else as_xlsx([table]), file_stem, suffix)


def written_sheet(write: Callable[[], bytes], file_stem: str, suffix: str) -> HttpResponse:
    if suffix not in _SHEET_TYPES:
        raise Http404
    headers = {"Content-Disposition": content_disposition_header(True, f"{file_stem}.{suffix}")}
    return HttpResponse(write(), content_type=_SHEET_TYPES[suffix], headers=headers)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def page_of(request: HttpRequest, rows: Any, size: int, parameter: str = "page") -> Page[Any]:
    """`rows` need only have a length and give slices."""
    return Paginator(rows, size).get_page(request.GET.get(parameter))


def full_address(request: HttpRequest, path: str) -> str:
    return settings.KIIN_URL + path if settings.KIIN_URL else request.build_absolute_uri(path)


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Shows a refusal on the form, which keeps what was typed. One for a rate has a page of its own."""
    try:
        yield
    except Refused as refused:
        if status_of(refused.ruling) == TOO_MANY:
            raise
        form.add_error(None, explained(refused.ruling))
