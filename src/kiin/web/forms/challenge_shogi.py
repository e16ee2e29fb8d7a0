"""The terms of a game of shogi, as a member chooses them."""

from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from kiin.catalogue import SHOGI
from kiin.games.protocol import BLACK, SIDES, WHITE, Setup
from kiin.games.shogi.start import EVEN, HANDICAPS
from kiin.presentation.wording import rules_name
from kiin.presentation.wording.families import shogi_handicap_name
from kiin.presentation.wording.terms import seat_name
from kiin.referee.terms import Proposal
from kiin.services.editions import offering
from kiin.storage.models import Game
from kiin.web.forms.challenge import ChallengeForm, Choices, clock_field, time_fields
from kiin.web.tags import language

_POSITION = "position"
_MINUTES = (0, 3, 5, 10, 15, 20, 25, 30, 40, 45, 60, 90, 120)
_SECONDS = (0, 10, 20, 30, 40, 60)
_MOST_RESERVES = 10


def _handicaps() -> Choices:
    named = [(name, shogi_handicap_name(name, language())) for name in HANDICAPS]
    return [*named, (_POSITION, gettext("Start from a position"))]


class ShogiChallengeForm(ChallengeForm):
    handicap = forms.ChoiceField(label=gettext_lazy("Handicap"), choices=_handicaps, initial=EVEN)
    sfen = forms.CharField(
        label=gettext_lazy("Starting position"),
        help_text=gettext_lazy("Paste it as SFEN, which most shogi programs can copy."),
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}),
    )
    colour = forms.ChoiceField(
        label=gettext_lazy("Your side"),
        choices=lambda: [("", gettext("Furigoma")), *((side, seat_name(side, language())) for side in SIDES)],
        required=False,
        initial="",
        widget=forms.RadioSelect,
    )
    seat = forms.ChoiceField(
        label=gettext_lazy("Your side"),
        choices=[
            (BLACK, gettext_lazy("Shitate: I receive the handicap")),
            (WHITE, gettext_lazy("Uwate: I give the handicap")),
        ],
        initial=BLACK,
        widget=forms.RadioSelect,
    )
    clock = clock_field({"jikkuri": gettext_lazy("Jikkuri"), "hayago": gettext_lazy("Hayazashi")})
    main, byoyomi, reserves = time_fields(lambda: _MINUTES, lambda: _SECONDS, lambda: _MOST_RESERVES)
    rules = forms.ChoiceField(
        label=gettext_lazy("Rules"),
        choices=lambda: [(book, rules_name(book, language())) for book in offering.books_of(SHOGI)],
        help_text=gettext_lazy("They differ only on repetition, on an entering king and on agreed draws."),
        initial=lambda: offering.books_of(SHOGI)[0],
        widget=forms.RadioSelect,
    )

    @classmethod
    def choices_of(cls, game: Game) -> dict[str, Any]:
        terms = game.terms
        return super().choices_of(game) | {"handicap": _POSITION, **terms.setup, "rules": terms.book}

    def proposal(self) -> Proposal:
        chosen = self.cleaned_data
        handicap = chosen["handicap"]
        # Programs copy a position with the words of the USI command before it.
        sfen = chosen["sfen"].removeprefix("position ").removeprefix("sfen ")
        setup: Setup = {"sfen": sfen} if handicap == _POSITION else {"handicap": handicap}
        side = chosen["colour"] or None if handicap in (EVEN, _POSITION) else chosen["seat"]
        return Proposal(SHOGI, False, self.chosen_clock(), setup, side, chosen["rules"])
