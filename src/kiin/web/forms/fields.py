"""Fields that officers' forms have in common."""

from collections.abc import Callable
from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy

from kiin.files.names import MOST_CHARACTERS as MOST_IN_A_NAME
from kiin.services import clock
from kiin.services.actions import MOST_CHARACTERS

# A slip in the year would otherwise overflow the sums on dates.
_CHECK_THE_YEAR = gettext_lazy("Check the year. It is written with four digits, such as 2026.")
_EARLIEST, _LATEST = date(1900, 1, 1), date(2199, 12, 31)
_PLAUSIBLE_DAY = [MinValueValidator(_EARLIEST, _CHECK_THE_YEAR), MaxValueValidator(_LATEST, _CHECK_THE_YEAR)]

# A function is called each time that the form is shown.
Bound = date | Callable[[], date]


def day_field(label: Any, first: Bound = _EARLIEST, last: Bound = _LATEST, **options: Any) -> forms.DateField:
    """The picker offers the days from `first` to `last`. Refusing others is the service's, which says why."""
    widget = forms.DateInput({"type": "date", "min": first, "max": last}, "%Y-%m-%d")
    return forms.DateField(label=label, widget=widget, validators=_PLAUSIBLE_DAY, **options)


def past_day_field(label: Any, **options: Any) -> forms.DateField:
    return day_field(label, last=clock.today, **options)


def offer_days(field: forms.Field, first: date, last: date | None = None) -> None:
    """Narrows a day's picker, once the form knows what it is about."""
    field.widget.attrs |= {"min": first, "max": last or field.widget.attrs["max"]}


def text_field(label: Any, hint: Any = "", *, required: bool = False) -> forms.CharField:
    return forms.CharField(label=label, help_text=hint, max_length=MOST_CHARACTERS, required=required)


def member_field(label: Any, *, required: bool = True) -> forms.CharField:
    widget = forms.TextInput({"list": "members", "autocomplete": "off"})
    return forms.CharField(label=label, max_length=MOST_IN_A_NAME, required=required, widget=widget)


def choice_field(label: Any, choices: Any, **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect, **options)
