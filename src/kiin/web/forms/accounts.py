"""Signing up and in, passwords, and declaring a rank."""

from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext, gettext_lazy

from kiin.catalogue import GO
from kiin.files.names import MOST_CHARACTERS
from kiin.services.editions import in_force, offering
from kiin.storage.models import Member
from kiin.web.tags import rank_name


def _ranks() -> list[tuple[str, str]]:
    wording = gettext("{rank} (starts at {rating})")
    return [
        (rank, wording.format(rank=rank_name(rank), rating=rating))
        for rank, rating in in_force.go_scale().declarable_ranks().items()
    ]


def _new_password() -> forms.CharField:
    return forms.CharField(
        label=gettext_lazy("New password"),
        help_text=gettext_lazy("At least 8 characters, and not a common one."),
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )


class PasswordForm(forms.Form):
    password = _new_password()


class PresentPasswordForm(forms.Form):
    present = forms.CharField(
        label=gettext_lazy("Present password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, member: Member, *args: Any) -> None:
        super().__init__(*args)
        self._member = member

    def clean_present(self) -> None:
        if not self._member.check_password(self.cleaned_data["present"]):
            raise forms.ValidationError(gettext("That is not your present password."))


class ChangePasswordForm(PresentPasswordForm, PasswordForm):
    field_order = ["present"]


class SignUpForm(PasswordForm):
    name = forms.CharField(
        label=gettext_lazy("Name"),
        help_text=gettext_lazy("Other members see it, and you sign in with it. A nickname is fine."),
        max_length=MOST_CHARACTERS,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    rank = forms.ChoiceField(
        label=gettext_lazy("Your Go rank"),
        help_text=gettext_lazy("It sets your first rating, and can be declared only once."),
        required=False,
        choices=lambda: [("", gettext("Decide later")), *_ranks()],
    )
    field_order = ["name"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password"].label = gettext("Password")
        if GO not in offering.games():
            self.fields["rank"].widget = forms.HiddenInput()


class RankForm(forms.Form):
    rank = forms.ChoiceField(
        label=SignUpForm.base_fields["rank"].label,
        help_text=SignUpForm.base_fields["rank"].help_text,
        choices=lambda: [("", gettext("Choose a rank")), *_ranks()],
    )


class TokenForm(forms.Form):
    label = forms.CharField(label=gettext_lazy("What it is for"), max_length=60, required=False)


class SignInForm(AuthenticationForm):
    error_messages = {
        "invalid_login": gettext_lazy("The name or the password is wrong."),
        "inactive": gettext_lazy("An administrator has not yet approved your application."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = gettext("Name")
        self.fields["password"].label = gettext("Password")
