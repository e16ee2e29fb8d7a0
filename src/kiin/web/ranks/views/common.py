"""What the views of ranks share."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from kiin.rulings import Ruling
from kiin.services import members
from kiin.services.ranks.register import OFFICERS
from kiin.storage.models import Member, Role
from kiin.web.tags import explained
from kiin.web.views.common import only_for, suggested_names

director_only = only_for(Role.DIRECTOR)


def page(request: HttpRequest, name: str, **context: object) -> HttpResponse:
    roles: frozenset[str] = getattr(request.user, "roles", frozenset())
    shared = {
        "is_director": Role.DIRECTOR in roles,
        "is_on_committee": Role.COMMITTEE in roles,
        "is_officer": bool(OFFICERS & roles),
        "member_names": suggested_names(),
    }
    return render(request, f"ranks/{name}.html", shared | context)


def done(request: HttpRequest, ruling: Ruling, to: str, *arguments: object) -> HttpResponse:
    messages.success(request, explained(ruling))
    return redirect(f"ranks:{to}", *arguments)


def member_of(member_id: int) -> Member:
    return get_object_or_404(members.active(), id=member_id)
