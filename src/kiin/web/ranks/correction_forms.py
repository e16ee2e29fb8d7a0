"""What is filled in to correct a result or a rank."""

from typing import Any, cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from kiin.games.protocol import SIDES
from kiin.rulebooks.chushogi_ranks import history
from kiin.rulebooks.chushogi_ranks.history import Kind
from kiin.rulebooks.chushogi_ranks.scale import RANKS
from kiin.services.ranks.correcting import Version
from kiin.storage.models import How, OfficialResult
from kiin.web.forms.fields import choice_field, member_field, past_day_field
from kiin.web.league.correction_form import reason_field
from kiin.web.ranks.result_forms import DRAWN, HOWS, SingleGameForm
from kiin.web.ranks.tags import event_kind
from kiin.web.tags import rank_name


def _champion_field() -> forms.CharField:
    return member_field(gettext_lazy("The event's winner, if this leaves its leaders equal"), required=False)


class PastGameForm(SingleGameForm):
    record = None  # type: ignore[assignment]
    reason = reason_field()

    def version(self, **fixed: Any) -> Version:
        given = fixed | self.cleaned_data
        return Version(
            given["black"],
            given["white"],
            given["handicap"],
            given["winner"] if given["winner"] in SIDES else None,
            How(given["how"]),
            cast(Kind, given["kind"]),
            given["day"],
        )


class CorrectionForm(PastGameForm):
    """It asks only for what the draw, or a game played here, has not fixed."""

    occasion = None  # type: ignore[assignment]
    champion = _champion_field()

    def __init__(self, data: QueryDict | None, result: OfficialResult) -> None:
        self.present = {name: getattr(result, name) for name in ("handicap", "kind", "day")}
        self.present |= {"black": result.black.name, "white": result.white.name}
        super().__init__(data, initial={**self.present, "winner": result.winner or DRAWN, "how": result.how})
        hows = [How.PLAYED, *([How.FOUL] if result.how == How.FOUL else []), How.WALKOVER, How.ADJUDICATED]
        self._choices("how").choices = {how: HOWS[how] for how in hows}
        kinds = (history.MEETING, history.APPROVED, history.RECOGNISED, result.kind)
        self._choices("kind").choices = {kind: event_kind(kind) for kind in kinds}
        if result.board_id or result.game_id:
            won: dict[str, str] = {
                side: gettext("{name} won").format(name=getattr(result, side).name) for side in SIDES
            }
            self._choices("winner").choices = {**won, DRAWN: gettext("Drawn")}
            for name in ("black", "white", "kind", *(("handicap", "day") if result.game_id else ())):
                del self.fields[name]
        if not has_champion(result):
            del self.fields["champion"]

    def _choices(self, name: str) -> forms.ChoiceField:
        return cast(forms.ChoiceField, self.fields[name])


class VoidingForm(forms.Form):
    reason = reason_field()
    champion = _champion_field()

    def __init__(self, data: QueryDict | None, result: OfficialResult) -> None:
        super().__init__(data)
        if not has_champion(result):
            del self.fields["champion"]


class StandingForm(forms.Form):
    answer = choice_field(
        gettext_lazy("Your decision"),
        {"confirm": gettext_lazy("Confirm the rank"), "annul": gettext_lazy("Annul the rank")},
    )
    reason = reason_field()


class DeclaredForm(forms.Form):
    rank = forms.ChoiceField(
        label=gettext_lazy("The right rank"),
        choices=lambda: [("", gettext("No rank")), *((each, rank_name(each)) for each in RANKS)],
        required=False,
    )
    day = past_day_field(gettext_lazy("The day that it was earned, if known"), required=False)
    reason = reason_field()


def has_champion(result: OfficialResult) -> bool:
    return bool(result.board and result.board.event.closed_at)
