"""What the league's views share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from kiin.rulings import Ruling
from kiin.services import clock, members, officers
from kiin.storage.models import Role
from kiin.web.tags import explained
from kiin.web.views.common import viewer

View = Callable[..., HttpResponse]

_MOST_SUGGESTED = 2000


def secretary_only(view: View) -> View:
    @login_required
    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
        officers.require(viewer(request), Role.SECRETARY)
        return view(request, **arguments)

    return checked


def is_secretary(request: HttpRequest) -> bool:
    return Role.SECRETARY in viewer(request).roles


def page(request: HttpRequest, name: str, **context: object) -> HttpResponse:
    # A query is run only if the page asks for it.
    names = members.active().order_by("-id").values_list("name", flat=True)[:_MOST_SUGGESTED]
    shared = {"is_secretary": is_secretary(request), "member_names": names, "today": clock.today()}
    return render(request, f"league/{name}.html", shared | context)


def done(request: HttpRequest, ruling: Ruling, to: str, *arguments: object) -> HttpResponse:
    messages.success(request, explained(ruling))
    return redirect(f"league:{to}", *arguments)
