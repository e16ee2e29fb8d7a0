"""The search, and a place in a record as an address gives it."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from kiin.catalogue import GAMES
from kiin.presentation.tree_view import follow
from kiin.records.tree import GameTree
from kiin.rulings import refusal
from kiin.web.tags import game_name

_DAY = forms.DateInput({"type": "date"})
_RESULTS = {
    "": _("Any"),
    "black": _("Black or sente won"),
    "white": _("White or gote won"),
    "neither": _("Drawn or unknown"),
    "won": _("The player named first won"),
    "lost": _("The player named first lost"),
}


def _games() -> list[tuple[str, Any]]:
    return [("", _("Any")), *((game, game_name(game)) for game in GAMES)]


class SearchForm(forms.Form):
    player = forms.CharField(label=_("Player's name"), max_length=80, required=False)
    game = forms.ChoiceField(label=_("Which game"), choices=_games, required=False)
    event = forms.CharField(label=_("Name of the event"), max_length=80, required=False)
    since = forms.DateField(label=_("On or after"), required=False, widget=_DAY)
    until = forms.DateField(label=_("On or before"), required=False, widget=_DAY)
    result = forms.ChoiceField(label=_("How it ended"), choices=_RESULTS, required=False)

    def clean(self) -> None:
        if self.cleaned_data.get("result") in ("won", "lost") and not self.cleaned_data.get("player"):
            self.add_error("player", _("Enter the name of the player who won or lost."))


class _Place(forms.Form):
    node = forms.IntegerField(required=False)
    moves = forms.CharField(required=False, max_length=4000)


def node_in(tree: GameTree, query: QueryDict) -> int:
    """With no `node`, it is the main line's end. `moves` lead on from it. Raises Refused."""
    form = _Place(query)
    if not form.is_valid():
        raise refusal("no_such_position")
    node, moves = form.cleaned_data["node"], form.cleaned_data["moves"]
    return follow(tree, tree.main_end if node is None else node, moves.split())
