"""The terms of a challenge, as a member chooses them."""

from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from kiin.catalogue import GO
from kiin.games.protocol import BLACK, WHITE, Setup
from kiin.presentation.wording.families import board_name
from kiin.presentation.wording.terms import clock_name, komi_name, stones_name
from kiin.referee.clock import MINUTE, SECOND, TimeControl
from kiin.referee.terms import CORRESPONDENCE, Proposal
from kiin.rulebooks.ishioto.edition import FIRST_EDITION as BOOK
from kiin.rulebooks.ishioto.terms import BY_TABLE
from kiin.web.tags import language, side_name

CUSTOM = "custom"
_CLOCK_NAMES = {"jikkuri": gettext_lazy("Jikkuri"), "hayago": gettext_lazy("Hayago")}
Choices = list[tuple[Any, str]]


def _clocks() -> Choices:
    named = [
        (name, gettext("{name} ({time})").format(name=_CLOCK_NAMES[name], time=clock_name(clock, language())))
        for name, clock in BOOK.rated_clocks.items()
    ]
    return [*named, (CUSTOM, gettext("Choose the time")), (CORRESPONDENCE, clock_name(None, language()))]


def _counted(wording: str, numbers: tuple[int, ...]) -> Choices:
    return [(number, wording.format(count=number) if number else gettext("None")) for number in numbers]


def _stones() -> Choices:
    offered = [(stones, stones_name(stones, language())) for stones in range(BOOK.most_stones + 1)]
    return [(BY_TABLE, gettext("By the handicap table")), *offered]


def _number(label: Any, choices: Any, initial: int, widget: Any = None) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, initial=initial, widget=widget)


class ChallengeForm(forms.Form):
    """The page hides the fields that do not apply, and `proposal` ignores them."""

    opponent = forms.CharField(
        label=gettext_lazy("Opponent"),
        help_text=gettext_lazy("Leave it blank to let anybody accept."),
        required=False,
        widget=forms.TextInput({"list": "names", "autocomplete": "off"}),
    )
    kind = forms.ChoiceField(
        label=gettext_lazy("Kind of game"),
        choices=[("rated", gettext_lazy("Rated game")), ("free", gettext_lazy("Free game"))],
        initial="rated",
        widget=forms.RadioSelect,
    )
    size = _number(
        gettext_lazy("Board"),
        lambda: [(size, board_name(size, language())) for size in BOOK.free_sizes],
        BOOK.free_sizes[0],
        forms.RadioSelect,
    )
    clock = forms.ChoiceField(
        label=gettext_lazy("Time"), choices=_clocks, initial="jikkuri", widget=forms.RadioSelect
    )
    main = _number(
        gettext_lazy("Main time"), lambda: _counted(gettext("{count} min"), BOOK.free_main_minutes), 10
    )
    byoyomi = _number(
        gettext_lazy("Byoyomi"), lambda: _counted(gettext("{count} s"), BOOK.free_byoyomi_seconds), 30
    )
    reserves = _number(
        gettext_lazy("Reserves"),
        lambda: _counted(gettext("{count} × 1 min"), tuple(range(BOOK.free_most_reserves + 1))),
        0,
    )
    stones = forms.ChoiceField(label=gettext_lazy("Handicap"), choices=_stones, initial=BY_TABLE)
    komi = _number(
        gettext_lazy("Komi"), lambda: [(komi, komi_name(komi, language())) for komi in BOOK.handicap_komi], 0
    )
    colour = forms.ChoiceField(
        label=gettext_lazy("Your colour"),
        choices=lambda: [("", gettext("Nigiri")), *((side, side_name(side)) for side in (BLACK, WHITE))],
        required=False,
        initial="",
        widget=forms.RadioSelect,
    )

    def proposal(self) -> Proposal:
        chosen = self.cleaned_data
        is_rated = chosen["kind"] == "rated"
        clock = chosen["clock"]
        if clock == CUSTOM:
            clock = TimeControl(chosen["main"] * MINUTE, chosen["byoyomi"] * SECOND, chosen["reserves"])
        setup: Setup = {} if is_rated else {"size": chosen["size"]}
        if chosen["stones"] == BY_TABLE:
            return Proposal(GO, is_rated, clock, setup | {"stones": BY_TABLE})
        setup["stones"] = int(chosen["stones"])
        if setup["stones"]:
            setup["komi"] = chosen["komi"]
        return Proposal(GO, is_rated, clock, setup, chosen["colour"] or None)
