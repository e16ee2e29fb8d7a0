"""Asking for a code, alone or as the last field of another form."""

import logging
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from kiin.rulings import Refused
from kiin.services import second_factor
from kiin.storage.models import Member
from kiin.web.forms.accounts import PresentPasswordForm

logger = logging.getLogger(__name__)


def _code_field(hint: Any) -> forms.CharField:
    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "one-time-code"})
    return forms.CharField(
        label=gettext_lazy("Code from the app"), help_text=hint, max_length=60, widget=widget
    )


class FirstCodeForm(forms.Form):
    code = _code_field("")


class CodeForm(forms.Form):
    code = _code_field(gettext_lazy("Six figures. Without your phone, type one of your recovery codes."))


class GuardedPasswordForm(CodeForm, PresentPasswordForm):
    field_order = ["present"]


def add_code_if_on(form: forms.Form, member: Member) -> None:
    if second_factor.is_on(member):
        form.fields["code"] = CodeForm().fields["code"]


def spend_code(request: HttpRequest, form: forms.Form, member: Member) -> bool:
    """Once the rest of the form is right, so that a slip elsewhere costs no code.

    Answers whether it was a recovery code. Raises Refused.
    """
    try:
        return "code" in form.fields and second_factor.spend(member, form.cleaned_data["code"])
    except Refused as refused:
        address, why = request.META.get("REMOTE_ADDR"), refused.ruling.code
        logger.info("Code refused from %s: member %d %r, %s", address, member.id, member.name, why)
        raise
