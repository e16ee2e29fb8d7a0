"""Getting in: signing up, signing in, and the one-time links."""

from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from kiin.services import credentials, demo, feed, members, second_factor
from kiin.services.people import claiming
from kiin.storage.models import Member
from kiin.web.forms.accounts import PasswordForm, SignInForm, SignUpForm
from kiin.web.second_factor.forms import add_code_if_on, spend_code
from kiin.web.second_factor.signing_in import await_code
from kiin.web.views.common import posted, refusals_on


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "sign_in.html"
    # A FormView would also take a PUT as an attempt, which the limits do not count.
    http_method_names = ["get", "head", "post"]

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | demo_guests()

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        if second_factor.is_on(member := form.get_user()):
            return await_code(self.request, member, self.get_success_url())
        return super().form_valid(form)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    member_id = request.user.pk
    logout(request)
    if member_id:
        feed.access.publish(member_id)
    return redirect("lobby")


def demo_guests() -> dict[str, Any]:
    return {"guests": demo.GUESTS, "guest_password": demo.PASSWORD} if settings.KIIN_DEMO else {}


def sign_up(request: HttpRequest) -> HttpResponse:
    form = SignUpForm(posted(request))
    if form.is_valid():
        if claiming.unclaimed(name := form.cleaned_data["name"]):
            return redirect(reverse("people:claim", query={"name": name}))
        with refusals_on(form):
            member = members.sign_up(**form.cleaned_data)
            if member.is_active:
                return _enter(request, member, gettext("Welcome to the club."))
            messages.success(request, gettext("Your application is in. You can sign in once it is approved."))
            return redirect("sign-in")
    return render(request, "sign_up.html", {"form": form, "needs_approval": members.club().needs_approval})


def found(request: HttpRequest, secret: str) -> HttpResponse:
    credentials.open_link(secret, is_founding=True)
    done = gettext("You are now the club's administrator.")
    if isinstance(request.user, Member):
        if request.method != "POST":
            return render(request, "found.html")
        return _enter(request, credentials.take_office(secret, request.user), done, "office")
    form = SignUpForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            return _enter(request, credentials.found_club(secret, **form.cleaned_data), done, "office")
    return render(request, "found.html", {"form": form})


def set_password(request: HttpRequest, secret: str) -> HttpResponse:
    member = cast(Member, credentials.open_link(secret, is_founding=False).member)
    form = PasswordForm(posted(request))
    add_code_if_on(form, member)
    if form.is_valid():
        with refusals_on(form):
            spend_code(request, form, member)
            member = credentials.reset_password(secret, form.cleaned_data["password"])
            return _enter(request, member, gettext("Your new password is set."))
    context = {
        "form": form,
        "member": member,
        "loses_tokens": credentials.tokens_lost_by_reset(member).exists(),
    }
    return render(request, "set_password.html", context)


def _enter(request: HttpRequest, member: Member, greeting: str, page: str = "lobby") -> HttpResponse:
    login(request, member)
    messages.success(request, greeting)
    return redirect(page)
