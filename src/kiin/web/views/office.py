"""The officers' pages. Each role sees only its own work."""

from typing import NamedTuple

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

from kiin.catalogue.editions import LEAGUE_EDITIONS, RANK_EDITIONS
from kiin.files.names import name_key
from kiin.rulings import refusal
from kiin.services import credentials, games, members, officers
from kiin.services.editions import offering
from kiin.services.ranks.register import OFFICERS as RANK_OFFICERS
from kiin.storage.models import Member, Role
from kiin.web.views.common import full_address, page_of, viewer


class RoleText(NamedTuple):
    title: object
    powers: object


ROLES = {
    Role.ADMINISTRATOR: RoleText(
        gettext_lazy("Administrator"), gettext_lazy("Approves members, gives roles and makes password links.")
    ),
    Role.GO_OFFICER: RoleText(
        gettext_lazy("Go officer"), gettext_lazy("Settles the counts that players dispute.")
    ),
    Role.SECRETARY: RoleText(
        gettext_lazy("League secretary"), gettext_lazy("Runs the shogi league, and decides its cases.")
    ),
    Role.DIRECTOR: RoleText(
        gettext_lazy("Director"),
        gettext_lazy("Runs chu shogi events, rules on fouls and records, and records the board's decisions."),
    ),
    Role.COMMITTEE: RoleText(
        gettext_lazy("Committee"), gettext_lazy("Reviews candidates for 6 dan in chu shogi.")
    ),
    Role.MODERATOR: RoleText(
        gettext_lazy("Moderator"), gettext_lazy("Removes reported messages, and suspends members.")
    ),
}


@login_required
def office(request: HttpRequest) -> HttpResponse:
    roles = viewer(request).roles
    if not roles:
        raise refusal("not_allowed")
    if roles == {Role.SECRETARY} and offering.uses(LEAGUE_EDITIONS.book):
        return redirect("league:desk")
    if roles <= RANK_OFFICERS and offering.uses(RANK_EDITIONS.book):
        return redirect("ranks:desk")
    context: dict[str, object] = {
        "is_secretary": Role.SECRETARY in roles,
        "keeps_ranks": roles & RANK_OFFICERS,
    }
    if Role.GO_OFFICER in roles:
        context |= {"is_go_officer": True, "referred": games.referred()}
    if Role.ADMINISTRATOR in roles:
        found = members.active().filter(name_key__contains=name_key(request.GET.get("q", "")))
        page = page_of(request, found.order_by("id").prefetch_related("grants"), 30)
        context |= {
            "is_administrator": True,
            "club": members.club(),
            "invitation": full_address(request, reverse("sign-up")),
            "applicants": officers.applicants()[:100],
            "page": page,
            "rows": [(each, [ROLES[Role(role)].title for role in sorted(each.roles)]) for each in page],
            "lacks_go_officer": not members.active().filter(grants__role=Role.GO_OFFICER).exists(),
        }
    return render(request, "office.html", context)


@login_required
@require_POST
def set_approval(request: HttpRequest) -> HttpResponse:
    officers.set_approval(viewer(request), is_needed=request.POST.get("sign_up") == "approval")
    messages.success(request, gettext("Saved."))
    return redirect("office")


@login_required
@require_POST
def decide_application(request: HttpRequest, member_id: int) -> HttpResponse:
    is_approved = request.POST.get("decision") == "approve"
    name = officers.decide_application(viewer(request), member_id, is_approved=is_approved)
    told = (
        gettext("{name} can now sign in.")
        if is_approved
        else gettext("The application of {name} is turned down.")
    )
    messages.success(request, told.format(name=name))
    return redirect("office")


@login_required
def member(request: HttpRequest, member_id: int) -> HttpResponse:
    shown = _managed(request, member_id)
    if request.method == "POST":
        officer = viewer(request)
        officers.set_roles(
            officer, shown.name, [role for role in Role if role in request.POST.getlist("roles")]
        )
        messages.success(request, gettext("Saved."))
        return redirect(
            "office" if shown != officer or Role.ADMINISTRATOR in request.POST.getlist("roles") else "lobby"
        )
    context = {"member": shown, "roles": ROLES, "is_removable": officers.is_removable(shown)}
    return render(request, "office_member.html", context)


@login_required
@require_POST
def password_link(request: HttpRequest, member_id: int) -> HttpResponse:
    shown = _managed(request, member_id)
    path = reverse("set-password", args=[officers.password_link(viewer(request), shown.name)])
    context = {"member": shown, "link": full_address(request, path), "days": credentials.LINK_LIFE.days}
    return render(request, "password_link.html", context)


@login_required
@require_POST
def rename(request: HttpRequest, member_id: int) -> HttpResponse:
    officers.rename(viewer(request), _managed(request, member_id).name, request.POST.get("name", ""))
    messages.success(request, gettext("Saved."))
    return redirect("office-member", member_id)


@login_required
@require_POST
def remove(request: HttpRequest, member_id: int) -> HttpResponse:
    name = _managed(request, member_id).name
    officers.remove(viewer(request), name)
    messages.success(request, gettext("{name} is no longer a member.").format(name=name))
    return redirect("office")


def _managed(request: HttpRequest, member_id: int) -> Member:
    officers.require(viewer(request), Role.ADMINISTRATOR)
    return get_object_or_404(members.active(), id=member_id)
