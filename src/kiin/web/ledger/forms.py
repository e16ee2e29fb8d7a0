"""Choosing a sheet, and correcting what is on record."""

from datetime import date
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from kiin.files.sheets.figures import parse_komi, parse_rating
from kiin.files.sheets.ranks import parse_go_rank
from kiin.games.protocol import BLACK, WHITE
from kiin.presentation.sheet_faults import reason
from kiin.presentation.wording.terms import stones_name
from kiin.rulings import Refused
from kiin.services import clock
from kiin.web.forms.fields import choice_field, day_field, member_field, past_day_field, text_field
from kiin.web.tags import language

_MOST_STONES = 9


class UploadForm(forms.Form):
    sheet = forms.FileField(label=gettext_lazy("The sheet (Excel or CSV)"))
    day = past_day_field(
        gettext_lazy("The date of the ratings"),
        help_text=gettext_lazy(
            "For ratings with no date on the sheet. Results before it do not move them. Blank means today."
        ),
        required=False,
    )

    def __init__(self, *arguments: Any, takes_day: bool) -> None:
        super().__init__(*arguments)
        if not takes_day:
            del self.fields["day"]


class ReasonForm(forms.Form):
    reason = text_field(gettext_lazy("Reason"), gettext_lazy("Every member can read this."), required=True)


class ResultForm(ReasonForm):
    day = past_day_field(gettext_lazy("Date"))
    black = member_field(gettext_lazy("Black"))
    white = member_field(gettext_lazy("White"))
    stones = forms.TypedChoiceField(
        label=gettext_lazy("Handicap"),
        coerce=int,
        choices=lambda: [(stones, stones_name(stones, language())) for stones in range(_MOST_STONES + 1)],
    )
    komi = forms.CharField(
        label=gettext_lazy("Komi"), help_text=gettext_lazy("Write reverse komi like -3."), max_length=20
    )
    winner = choice_field(
        gettext_lazy("Who won?"), [(BLACK, gettext_lazy("Black won")), (WHITE, gettext_lazy("White won"))]
    )

    field_order = ["day", "black", "white", "stones", "komi", "winner", "reason"]

    def clean_komi(self) -> float:
        try:
            return parse_komi(self.cleaned_data["komi"])
        except Refused as refused:
            raise forms.ValidationError(reason(refused.ruling, language())) from None


class StartForm(ReasonForm):
    strength = forms.CharField(
        label=gettext_lazy("The right rank or rating"),
        help_text=gettext_lazy("Write a rank like 3d or 5k, or a rating like 2450."),
        max_length=20,
    )

    field_order = ["strength", "reason"]

    def clean_strength(self) -> str | int:
        text = self.cleaned_data["strength"]
        try:
            return parse_rating(text) if text.isdecimal() else parse_go_rank(text)
        except Refused as refused:
            raise forms.ValidationError(reason(refused.ruling, language())) from None


def asked_day(query: QueryDict) -> date | None:
    """The date that a page's address asks for, if it is one."""
    try:
        day: date | None = day_field("", required=False).clean(query.get("day"))
    except forms.ValidationError:
        return None
    return day


def past_day_asked(query: QueryDict) -> date | None:
    """A day still to come is shown as today, as nobody knows how things will stand."""
    day = asked_day(query)
    return day if day and day <= clock.today() else None
