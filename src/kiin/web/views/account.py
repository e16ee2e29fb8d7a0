"""A member's own settings."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from kiin.services import credentials, members
from kiin.web.forms.accounts import ChangePasswordForm, RankForm, TokenForm
from kiin.web.second_factor.forms import add_code_if_on, spend_code
from kiin.web.views.common import posted, refusals_on, viewer


@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "account.html")


@login_required
def declare_rank(request: HttpRequest) -> HttpResponse:
    member, form = viewer(request), RankForm(posted(request))
    if form.is_valid():
        members.declare_rank(member, form.cleaned_data["rank"])
        messages.success(request, gettext("Your rank is declared. You can now play rated games."))
        return redirect("lobby")
    if member.go_rating is not None:
        return redirect("member", member.id)
    return render(request, "declare_rank.html", {"form": form})


@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    member = viewer(request)
    form = ChangePasswordForm(member, posted(request))
    if form.is_valid():
        credentials.change_password(member, form.cleaned_data["password"])
        update_session_auth_hash(request, member)
        messages.success(request, gettext("Your new password is set."))
        return redirect("account")
    return render(request, "set_password.html", {"form": form, "member": member})


@login_required
def tokens(request: HttpRequest) -> HttpResponse:
    member, form, new_token = viewer(request), TokenForm(posted(request)), None
    add_code_if_on(form, member)
    if form.is_valid():
        with refusals_on(form):
            spend_code(request, form, member)
            new_token = credentials.issue_own_token(member, form.cleaned_data["label"])
            add_code_if_on(form := TokenForm(), member)
    context = {"form": form, "new_token": new_token, "tokens": member.tokens.order_by("-id")}
    return render(request, "tokens.html", context)


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    credentials.revoke_token(viewer(request), token_id)
    messages.success(request, gettext("The token no longer works."))
    return redirect("tokens")
