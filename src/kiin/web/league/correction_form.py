"""What is filled in to correct a league game."""

from typing import cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from kiin.games.protocol import SIDES
from kiin.rulebooks.postal_league.table import UNFINISHED
from kiin.services.league.correcting import Case
from kiin.web.forms.fields import choice_field, member_field, text_field


def reason_field() -> forms.CharField:
    return text_field(gettext_lazy("Reason"), required=True)


class WinnerForm(forms.Form):
    name = member_field(gettext_lazy("The right winner, or blank for none"), required=False)
    reason = reason_field()


class CorrectionForm(forms.Form):
    result = choice_field(gettext_lazy("The right result"), ())
    reason = reason_field()

    def __init__(self, data: QueryDict | None, case: Case) -> None:
        super().__init__(data)
        won: dict[str, str] = {
            side: gettext("{name} won").format(name=getattr(case, side).name) for side in SIDES
        }
        choices = {**won, UNFINISHED: gettext("Void: it counts as unfinished")}
        cast(forms.ChoiceField, self.fields["result"]).choices = choices
