"""What is filled in about one game."""

from typing import Any, cast
from uuid import uuid4

from django import forms
from django.utils.translation import gettext_lazy

from kiin.files.names import MOST_CHARACTERS
from kiin.games.protocol import BLACK, SIDES, WHITE
from kiin.presentation.record_faults import fault_line
from kiin.records.protocol import Unreadable
from kiin.rulebooks.chushogi_ranks import history
from kiin.services import clock
from kiin.services.ranks import findings
from kiin.services.ranks.results import Report, earliest_day
from kiin.storage.models import Board, How
from kiin.web.forms.fields import choice_field, member_field, offer_days, past_day_field
from kiin.web.ranks.event_forms import handicap_field, key_field
from kiin.web.ranks.tags import event_kind
from kiin.web.tags import language

DRAWN, _NEITHER = "draw", "neither"
HOWS = {
    How.PLAYED: gettext_lazy("On the board"),
    How.FOUL: gettext_lazy("By a foul"),
    How.WALKOVER: gettext_lazy("By walkover"),
    How.ADJUDICATED: gettext_lazy("By adjudication"),
}
_DRAW = gettext_lazy("Drawn")
_BOTH_LOSE = gettext_lazy("Both lose")
_WON = gettext_lazy("{name} won")
_BLACK, _WHITE = gettext_lazy("Shitate or sente"), gettext_lazy("Uwate or gote")


class _RecordField(forms.FileField):
    def __init__(self, *, required: bool) -> None:
        hint = gettext_lazy("KIF or USI. Kiin replays every move.")
        super().__init__(label=gettext_lazy("The game's record"), help_text=hint, required=required)

    def clean(self, data: Any, initial: Any = None) -> findings.Record | None:
        upload = super().clean(data, initial)
        try:
            return findings.read(upload.name, upload.read()) if upload else None
        except Unreadable as error:
            raise forms.ValidationError(fault_line(upload.name, error.fault, language())) from None


class RecordForm(forms.Form):
    record = _RecordField(required=True)


class _ResultForm(forms.Form):
    winner = choice_field(
        gettext_lazy("Outcome"),
        {
            BLACK: gettext_lazy("Shitate or sente won"),
            WHITE: gettext_lazy("Uwate or gote won"),
            DRAWN: _DRAW,
        },
    )
    how = choice_field(
        gettext_lazy("How it was decided"),
        {how: HOWS[how] for how in (How.PLAYED, How.FOUL)},
        initial=How.PLAYED,
    )
    day = past_day_field(gettext_lazy("Day of the game"), initial=clock.today)
    record = _RecordField(required=False)

    def report(self) -> Report:
        given = self.cleaned_data
        how = How.VOID if given["winner"] == _NEITHER else How(given["how"])
        return Report(
            given["winner"] if given["winner"] in SIDES else None, how, given["day"], given.get("record")
        )


class ReportForm(_ResultForm):
    seen = forms.IntegerField(widget=forms.HiddenInput)

    def fit(self, board: Board) -> None:
        """An online game's own result comes from its board, so a director can only settle it."""
        won: dict[str, object] = {side: str(_WON).format(name=getattr(board, side).name) for side in SIDES}
        cast(forms.ChoiceField, self.fields["winner"]).choices = {**won, DRAWN: _DRAW, _NEITHER: _BOTH_LOSE}
        hows = [*([] if board.game_id else [How.PLAYED, How.FOUL]), How.WALKOVER, How.ADJUDICATED]
        cast(forms.ChoiceField, self.fields["how"]).choices = {how: HOWS[how] for how in hows}
        self.initial["how"] = hows[0]
        offer_days(self.fields["day"], earliest := earliest_day(board))
        if board.game_id:
            del self.fields["record"]
        else:
            # A meeting's results are often entered on a later day.
            self.initial["day"] = max(earliest, min(board.last_day, clock.today()))


class SingleGameForm(_ResultForm):
    kind = choice_field(
        gettext_lazy("Kind of game"),
        lambda: [
            (kind, event_kind(kind)) for kind in (history.MEETING, history.APPROVED, history.RECOGNISED)
        ],
        initial=history.MEETING,
    )
    occasion = forms.CharField(
        label=gettext_lazy("The occasion, if it has a name"), max_length=MOST_CHARACTERS, required=False
    )
    black = member_field(_BLACK)
    white = member_field(_WHITE)
    handicap = handicap_field()
    key = key_field()
    is_another = forms.BooleanField(
        label=gettext_lazy("This is another game than the one already entered"),
        widget=forms.HiddenInput,
        required=False,
    )

    field_order = ["is_another", "kind", "occasion", "day", "black", "white", "handicap"]

    def report(self) -> Report:
        return (
            super()
            .report()
            ._replace(key=self.cleaned_data["key"], is_another=self.cleaned_data["is_another"])
        )

    def ask_if_another(self) -> None:
        """With a new key, as the old one may be spent."""
        self.fields["is_another"].widget = forms.CheckboxInput()
        self.data = {name: self.data.get(name) for name in self.fields} | {
            "key": uuid4(),
            "is_another": False,
        }
