"""What the league's views share."""

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from kiin.rulings import Ruling
from kiin.services import clock
from kiin.storage.models import Entrance, Role
from kiin.web.tags import explained
from kiin.web.views.common import only_for, suggested_names, viewer

secretary_only = only_for(Role.SECRETARY)

_CLASSES_ON_A_PAGE = 3
_ODD_CLASSES = 2


def is_secretary(request: HttpRequest) -> bool:
    return Role.SECRETARY in viewer(request).roles


def page(request: HttpRequest, name: str, **context: object) -> HttpResponse:
    shared = {
        "is_secretary": is_secretary(request),
        "member_names": suggested_names(),
        "today": clock.today(),
    }
    return render(request, f"league/{name}.html", shared | context)


def classes_shown(request: HttpRequest, count: int, seat: Entrance | None = None) -> Page[int]:
    """A usual league fits on one page. A larger one opens at the class asked for, or at the reader's own."""
    asked = request.GET.get("class", "")
    number = int(asked[:4]) if asked.isdecimal() else (seat and seat.class_number) or 1
    pages = Paginator(range(1, count + 1), _CLASSES_ON_A_PAGE, orphans=_ODD_CLASSES)
    return pages.get_page(-(-number // _CLASSES_ON_A_PAGE))


def done(request: HttpRequest, ruling: Ruling, to: str, *arguments: object) -> HttpResponse:
    messages.success(request, explained(ruling))
    return redirect(f"league:{to}", *arguments)
