"""Counting wrong passwords so that guessing is slow, and a guesser cannot shut a member out.

A browser that has signed in before keeps a signed cookie for that name. Its own mistakes are all that count
against it, whatever others try with the name or from the same address.
"""

import secrets
from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in, user_login_failed
from django.dispatch import receiver
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from kiin.files.names import name_key
from kiin.rulings import Refused, refusal
from kiin.services.limits import counts, table
from kiin.services.limits.addresses import counted_as
from kiin.services.store import writer
from kiin.storage.models import Member
from kiin.web.forms.accounts import SignInForm

_SIGNED_IN_AS = "kiin.signed_in_as"
_REMEMBERED_SECONDS = 365 * table.DAY


def address_of(request: HttpRequest) -> str:
    return counted_as(request.META.get("REMOTE_ADDR", ""))


def check(request: HttpRequest) -> None:
    """Raises Refused, before any password is hashed."""
    try:
        counts.check(*_charges(request))
    except Refused as refused:
        raise refusal("too_many_wrong_passwords", **refused.ruling.facts) from None


def remember_browser(request: HttpRequest, response: HttpResponseBase) -> None:
    if name := request.META.get(_SIGNED_IN_AS):
        response.set_signed_cookie(
            _cookie(),
            secrets.token_urlsafe(12),
            salt=name,
            max_age=_REMEMBERED_SECONDS,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Strict",
        )


@receiver(user_logged_in)
def _note_success(request: HttpRequest, user: Member, **_: Any) -> None:
    request.META[_SIGNED_IN_AS] = user.name_key


@receiver(user_login_failed)
def _count_failure(request: HttpRequest, **_: Any) -> None:
    charges = _charges(request)
    writer.run(lambda: counts.add(*charges))


def _charges(request: HttpRequest) -> list[counts.Charge]:
    # The form normalises what was typed before it is looked up, and that can give another key.
    typed = SignInForm().fields["username"].to_python(request.POST.get("username"))
    name, address = name_key(typed or ""), address_of(request)
    if browser := request.get_signed_cookie(_cookie(), None, salt=name, max_age=_REMEMBERED_SECONDS):
        return [(table.WRONG_PASSWORDS, (name, browser))]
    return [
        (table.WRONG_PASSWORDS, (name, address)),
        (table.WRONG_PASSWORDS_BY_ADDRESS, address),
        (table.WRONG_PASSWORDS_FOR_A_NAME, name),
    ]


def _cookie() -> str:
    return f"known_{settings.SESSION_COOKIE_NAME}"
