"""What the challenge forms of all games share."""

from collections.abc import Callable, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from kiin.presentation.wording.terms import clock_name
from kiin.referee.clock import MINUTE, SECOND, TimeControl
from kiin.referee.terms import CORRESPONDENCE, Proposal
from kiin.services.editions import in_force
from kiin.storage.models import Game, Member
from kiin.web.tags import language

Choices = list[tuple[Any, str]]

_CUSTOM = "custom"


def clock_field(names: dict[str, Any]) -> forms.ChoiceField:
    def choices() -> Choices:
        named = [
            (name, gettext("{name} ({time})").format(name=names[name], time=clock_name(clock, language())))
            for name, clock in in_force.go().rated_clocks.items()
        ]
        return [*named, (_CUSTOM, gettext("Choose the time")), (CORRESPONDENCE, clock_name(None, language()))]

    return forms.ChoiceField(
        label=gettext_lazy("Time"), choices=choices, initial="jikkuri", widget=forms.RadioSelect
    )


def number_field(label: Any, choices: Any, initial: Any, widget: Any = None) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, initial=initial, widget=widget)


def time_fields(
    minutes: Callable[[], Sequence[int]],
    seconds: Callable[[], Sequence[int]],
    most_reserves: Callable[[], int],
) -> tuple[forms.Field, forms.Field, forms.Field]:
    """Main time, byoyomi and reserves."""
    return (
        number_field(gettext_lazy("Main time"), lambda: _counted(gettext("{count} min"), minutes()), 10),
        number_field(gettext_lazy("Byoyomi"), lambda: _counted(gettext("{count} s"), seconds()), 30),
        number_field(
            gettext_lazy("Reserves"),
            lambda: _counted(gettext("{count} × 1 min"), range(most_reserves() + 1)),
            0,
        ),
    )


def _counted(wording: str, numbers: Sequence[int]) -> Choices:
    return [(number, wording.format(count=number) if number else gettext("None")) for number in numbers]


class ChallengeForm(forms.Form):
    """The page hides the fields that do not apply, and `proposal` ignores them."""

    opponent = forms.CharField(
        label=gettext_lazy("Opponent"),
        help_text=gettext_lazy("Leave it blank to let anybody accept."),
        required=False,
        widget=forms.TextInput({"list": "members", "autocomplete": "off"}),
    )

    @classmethod
    def choices_for(cls, *players: Member) -> dict[str, Any]:
        """Where the usual first choices would not suit these players."""
        return {}

    @classmethod
    def choices_of(cls, game: Game) -> dict[str, Any]:
        """The choices for another game like this one."""
        clock = game.terms.clock
        if clock is None:
            return {"clock": CORRESPONDENCE}
        return {
            "clock": next(
                (name for name, named in in_force.go().rated_clocks.items() if named == clock), _CUSTOM
            ),
            "main": clock.main // MINUTE,
            "byoyomi": clock.byoyomi // SECOND,
            "reserves": clock.reserves,
        }

    def proposal(self) -> Proposal:
        raise NotImplementedError

    def chosen_clock(self) -> TimeControl | str:
        chosen = self.cleaned_data
        if chosen["clock"] != _CUSTOM:
            return str(chosen["clock"])
        return TimeControl(chosen["main"] * MINUTE, chosen["byoyomi"] * SECOND, chosen["reserves"])
