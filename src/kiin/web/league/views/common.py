"""What the league's views share."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from kiin.rulings import Ruling
from kiin.services import clock
from kiin.storage.models import Role
from kiin.web.tags import explained
from kiin.web.views.common import only_for, suggested_names, viewer

secretary_only = only_for(Role.SECRETARY)


def is_secretary(request: HttpRequest) -> bool:
    return Role.SECRETARY in viewer(request).roles


def page(request: HttpRequest, name: str, **context: object) -> HttpResponse:
    shared = {
        "is_secretary": is_secretary(request),
        "member_names": suggested_names(),
        "today": clock.today(),
    }
    return render(request, f"league/{name}.html", shared | context)


def done(request: HttpRequest, ruling: Ruling, to: str, *arguments: object) -> HttpResponse:
    messages.success(request, explained(ruling))
    return redirect(f"league:{to}", *arguments)
