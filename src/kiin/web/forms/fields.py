"""Fields that officers' forms have in common."""

from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy

from kiin.files.names import MOST_CHARACTERS as MOST_IN_A_NAME
from kiin.services.actions import MOST_CHARACTERS

# A slip in the year would otherwise overflow the sums on dates.
_CHECK_THE_YEAR = gettext_lazy("Check the year. It is written with four digits, such as 2026.")
_PLAUSIBLE_DAY = [
    MinValueValidator(date(1900, 1, 1), _CHECK_THE_YEAR),
    MaxValueValidator(date(2199, 12, 31), _CHECK_THE_YEAR),
]


def day_field(label: Any, **options: Any) -> forms.DateField:
    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
    return forms.DateField(label=label, widget=widget, validators=_PLAUSIBLE_DAY, **options)


def text_field(label: Any, hint: Any = "", *, required: bool = False) -> forms.CharField:
    return forms.CharField(label=label, help_text=hint, max_length=MOST_CHARACTERS, required=required)


def member_field(label: Any, *, required: bool = True) -> forms.CharField:
    widget = forms.TextInput({"list": "members", "autocomplete": "off"})
    return forms.CharField(label=label, max_length=MOST_IN_A_NAME, required=required, widget=widget)


def choice_field(label: Any, choices: Any, **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect, **options)
