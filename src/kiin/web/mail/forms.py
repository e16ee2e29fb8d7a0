from contextlib import suppress
from typing import Any
from uuid import uuid4

import idna
from django import forms
from django.conf import settings
from django.core.validators import EmailValidator
from django.utils.translation import gettext, gettext_lazy

from kiin.services.mail import circulars
from kiin.storage.models import Topic
from kiin.web.league.tags import class_name

_LONGEST_ADDRESS = 254
_TOPICS = {
    Topic.TURNS: gettext_lazy("Each turn of a game with no clock"),
    Topic.RECEIPTS: gettext_lazy("A receipt for each move sent by mail"),
    Topic.RESULTS: gettext_lazy("Results, and messages after a game"),
    Topic.LEAGUE: gettext_lazy("Rosters, the start of play, and decisions"),
    Topic.REMINDERS: gettext_lazy("Reminders"),
    Topic.CIRCULARS: gettext_lazy("The secretary's circulars"),
}


class AddressForm(forms.Form):
    address = forms.EmailField(label=gettext_lazy("E-mail address"), max_length=_LONGEST_ADDRESS)

    def clean_address(self) -> str:
        """In ASCII, as it is sent, as a reply comes from it, and as a sheet of members holds it."""
        if not (typed := self.cleaned_data["address"]):
            return ""
        box, _, domain = typed.rpartition("@")
        with suppress(idna.IDNAError):
            # By IDNA 2008. Python's own codec would turn faß.example into fass.example, another domain.
            address = f"{box}@{domain if domain.isascii() else idna.encode(domain, uts46=True).decode()}"
            if address.isascii() and '"' not in box and len(address) <= _LONGEST_ADDRESS:
                return address
        raise forms.ValidationError(EmailValidator.message)


class OwnAddressForm(AddressForm):
    """An address can reset the password, so changing it takes the password."""

    address = forms.EmailField(
        label=gettext_lazy("E-mail address"),
        max_length=_LONGEST_ADDRESS,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )
    password = forms.CharField(
        label=gettext_lazy("Present password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


class ChoicesForm(forms.Form):
    topics = forms.MultipleChoiceField(
        label=gettext_lazy("What to send me"),
        choices=_TOPICS,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    language = forms.ChoiceField(
        label=gettext_lazy("Language of the mail"), choices=settings.LANGUAGES, widget=forms.RadioSelect
    )


class ForgottenForm(forms.Form):
    who = forms.CharField(
        label=gettext_lazy("Your name or e-mail address"),
        max_length=_LONGEST_ADDRESS,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )


def _audiences() -> list[tuple[Any, str]]:
    return [
        *((number, class_name(number)) for number in circulars.class_numbers()),
        (circulars.PLAYERS, gettext("All the league's players and entrants")),
        (circulars.EVERYBODY, gettext("All the club's members")),
    ]


class CircularForm(forms.Form):
    to = forms.ChoiceField(label=gettext_lazy("To"), choices=_audiences, widget=forms.RadioSelect)
    subject = forms.CharField(label=gettext_lazy("Subject"), max_length=100)
    body = forms.CharField(
        label=gettext_lazy("Text"), max_length=circulars.MOST_CHARACTERS, widget=forms.Textarea
    )
    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4, required=False)
