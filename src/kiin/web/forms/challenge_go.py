"""The terms of a game of Go, as a member chooses them."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from kiin.catalogue import GO, book_for
from kiin.games.protocol import SIDES, WHITE, Setup
from kiin.presentation.wording.families import board_name
from kiin.presentation.wording.terms import komi_name, stones_name
from kiin.referee.terms import Proposal
from kiin.rulebooks.ishioto.terms import BY_TABLE
from kiin.rulings import Refused
from kiin.services.editions import in_force
from kiin.storage.models import Game, Member
from kiin.web.forms.challenge import ChallengeForm, Choices, clock_field, number_field, time_fields
from kiin.web.tags import language, side_name


def _stones() -> Choices:
    offered = [(stones, stones_name(stones, language())) for stones in range(in_force.go().most_stones + 1)]
    return [(BY_TABLE, gettext("By the handicap table")), *offered]


class GoChallengeForm(ChallengeForm):
    kind = forms.ChoiceField(
        label=gettext_lazy("Kind of game"),
        choices=[("rated", gettext_lazy("Rated game")), ("free", gettext_lazy("Free game"))],
        initial="rated",
        help_text=gettext_lazy("A free game moves no ratings. You choose its board, and it needs no clock."),
        widget=forms.RadioSelect,
    )
    size = number_field(
        gettext_lazy("Board"),
        lambda: [(size, board_name(size, language())) for size in in_force.go().free_sizes],
        lambda: in_force.go().free_sizes[0],
        forms.RadioSelect,
    )
    clock = clock_field({"jikkuri": gettext_lazy("Jikkuri"), "hayago": gettext_lazy("Hayago")})
    main, byoyomi, reserves = time_fields(
        lambda: in_force.go().free_main_minutes,
        lambda: in_force.go().free_byoyomi_seconds,
        lambda: in_force.go().free_most_reserves,
    )
    stones = forms.ChoiceField(label=gettext_lazy("Handicap"), choices=_stones, initial=BY_TABLE)
    komi = number_field(
        gettext_lazy("Komi"),
        lambda: [(komi, komi_name(komi, language())) for komi in in_force.go().handicap_komi],
        0,
    )
    colour = forms.ChoiceField(
        label=gettext_lazy("Your colour"),
        choices=lambda: [("", gettext("Nigiri")), *((side, side_name(side)) for side in SIDES)],
        required=False,
        initial="",
        widget=forms.RadioSelect,
    )

    @classmethod
    def choices_for(cls, *players: Member) -> dict[str, Any]:
        return {"kind": "free", "stones": "0"} if any(each.go_rating is None for each in players) else {}

    @classmethod
    def choices_of(cls, game: Game) -> dict[str, Any]:
        terms = game.terms
        return super().choices_of(game) | {
            "kind": "rated" if terms.rated else "free",
            "size": terms.setup["size"],
            # The ratings have moved, and the table's handicap may have moved with them.
            "stones": BY_TABLE if _was_by_table(game) else terms.setup["stones"],
            "komi": int(terms.setup["komi"]) if terms.setup["stones"] else 0,
        }

    def proposal(self) -> Proposal:
        chosen, clock = self.cleaned_data, self.chosen_clock()
        is_rated = chosen["kind"] == "rated"
        setup: Setup = {} if is_rated else {"size": chosen["size"]}
        if chosen["stones"] == BY_TABLE:
            return Proposal(GO, is_rated, clock, setup | {"stones": BY_TABLE})
        setup["stones"] = int(chosen["stones"])
        if setup["stones"]:
            setup["komi"] = chosen["komi"]
        return Proposal(GO, is_rated, clock, setup, chosen["colour"] or None)


def _was_by_table(game: Game) -> bool:
    terms = game.terms
    if terms.rated and terms.clock:
        by_table = Proposal(GO, True, terms.clock)
        day_of_game = timezone.localdate(game.started_at)
        with suppress(Refused):
            pairing = book_for(by_table, day_of_game).pair(by_table, game.black_rating, game.white_rating)
            return pairing.terms.setup == terms.setup and pairing.colour != WHITE
    return False
