"""The terms of a game of chu shogi, as a member chooses them."""

from django import forms
from django.utils.translation import gettext_lazy

from kiin.catalogue import CHUSHOGI
from kiin.games.chushogi.start import EVEN, HANDICAPS
from kiin.presentation.wording import rules_name
from kiin.presentation.wording.chushogi.names import handicap_name
from kiin.referee.terms import Proposal
from kiin.services.editions import offering
from kiin.web.forms.challenge_shogi import ShogiChallengeForm
from kiin.web.tags import language


class ChuShogiChallengeForm(ShogiChallengeForm):
    """The sides and the clock are chosen as in shogi."""

    handicap = forms.ChoiceField(
        label=gettext_lazy("Handicap"),
        choices=lambda: [(name, handicap_name(name, language())) for name in HANDICAPS],
        initial=EVEN,
    )
    sfen = None  # type: ignore[assignment]  # this is how Django drops an inherited field
    rules = forms.ChoiceField(
        label=gettext_lazy("Rules"),
        choices=lambda: [(book, rules_name(book, language())) for book in offering.books_of(CHUSHOGI)],
        help_text=gettext_lazy(
            "They differ on taking a lion back, mate, the bare king, repetition and set-up moves."
        ),
        initial=lambda: offering.books_of(CHUSHOGI)[0],
        widget=forms.RadioSelect,
    )

    def proposal(self) -> Proposal:
        chosen = self.cleaned_data
        side = chosen["colour"] or None if chosen["handicap"] == EVEN else chosen["seat"]
        setup = {"handicap": chosen["handicap"]}
        return Proposal(CHUSHOGI, False, self.chosen_clock(), setup, side, chosen["rules"])
