"""A form field for each kind of setting."""

import re
import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext

from kiin.presentation.wording.editions.labels import CHOICES
from kiin.presentation.wording.editions.settings import value_name
from kiin.rulebooks.settings import DayOfYear, Halves, OneOf, Setting, Whole, Wholes
from kiin.web.tags import language


class TypedSetting(forms.CharField):
    """Takes figures as people type them, and gives the value as the edition holds it."""

    def __init__(self, setting: Setting) -> None:
        self._kind = kind = setting.kind
        mode = {Whole: "numeric", Halves: "decimal"}.get(type(kind), "text")
        super().__init__(
            initial=self._typed(setting.value),
            help_text=self._hint(),
            required=False,
            max_length=200,
            widget=forms.TextInput({"inputmode": mode, "autocomplete": "off", "class": mode}),
        )

    def clean(self, value: Any) -> Any:
        text = unicodedata.normalize("NFKC", super().clean(value)).replace("−", "-")
        try:
            read = self._read(text)
        except ValueError:
            raise forms.ValidationError(self.help_text) from None
        if not self._kind.allows(read):
            raise forms.ValidationError(self.help_text)
        return read

    def _read(self, text: str) -> Any:
        kind = self._kind
        if isinstance(kind, Whole):
            return int(text) * kind.unit if text else None
        if isinstance(kind, Halves):
            return float(text)
        if isinstance(kind, Wholes):
            return tuple(int(each) for each in re.split(r"[\s,、・]+", text) if each)
        month, day = re.split("[/月]", text.removesuffix("日"))
        return int(month[:6]), int(day[:6])

    def _typed(self, value: Any) -> str:
        kind = self._kind
        if isinstance(kind, Whole):
            return "" if value is None else str(value // kind.unit)
        if isinstance(kind, Halves):
            return f"{value:g}"
        return ("/" if isinstance(kind, DayOfYear) else ", ").join(map(str, value))

    def _hint(self) -> str:
        kind = self._kind
        if isinstance(kind, Whole) and kind.may_be_blank:
            wording = gettext("Write a whole number from {least} to {most}, or leave it blank for no limit.")
        elif isinstance(kind, Whole):
            wording = gettext("Write a whole number from {least} to {most}.")
        elif isinstance(kind, Wholes):
            wording = gettext("Write different whole numbers from {least} to {most}, with commas.")
        elif isinstance(kind, Halves):
            return gettext("Write 0 to {most}, in halves.").format(most=kind.most)
        else:
            return gettext("Write the month and the day, like 7/1. It cannot be 29 February.")
        return wording.format(least=kind.least, most=kind.most)


def field_for(setting: Setting) -> forms.Field:
    if not isinstance(setting.kind, OneOf):
        return TypedSetting(setting)
    by_text = {str(choice): choice for choice in setting.kind.choices}
    return forms.TypedChoiceField(
        choices=[(text, value_name(setting, choice, language())) for text, choice in by_text.items()],
        coerce=by_text.__getitem__,
        initial=str(setting.value),
        widget=forms.RadioSelect if setting.field in CHOICES else forms.Select,
    )
