"""The secretary enters a move or a result that came by fax or post."""

from typing import cast

from django.contrib import messages
from django.forms import ChoiceField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from kiin.games.protocol import BLACK, WHITE
from kiin.games.shogi.position import ShogiPosition
from kiin.services import games
from kiin.services.league import relay
from kiin.web.league.forms import MoveForm, ResultForm
from kiin.web.league.views.common import page, secretary_only
from kiin.web.tags import explained
from kiin.web.views.common import posted, refusals_on, viewer


@secretary_only
def move(request: HttpRequest, game_id: int) -> HttpResponse:
    """A move cannot be taken back, so it is played only once the secretary has seen how it was read."""
    fixture, match = relay.fixture(game_id), games.read(game_id)
    position, reading = cast(ShogiPosition, match.state.position), None
    form = MoveForm(posted(request), initial={"ply": len(match.state.moves)})
    if form.is_valid():
        given = form.cleaned_data
        with refusals_on(form):
            reading = relay.read(match, given["move"], given["ply"])
            if request.POST.get("confirmed") == reading.move:
                arrival = relay.Arrival(given["means"], given["day"])
                note = relay.move(viewer(request), game_id, reading.move, given["ply"], arrival)
                messages.success(request, explained(note))
                return redirect("game", game_id)
    return page(
        request,
        "relay_move",
        term=fixture.term,
        fixture=fixture,
        terms=match.state.terms,
        mover=getattr(fixture, position.turn),
        number=len(match.state.moves) + 1,
        sfen=(position.play(reading.move) if reading else position).sfen,
        reading=reading,
        form=form,
    )


@secretary_only
def result(request: HttpRequest, game_id: int) -> HttpResponse:
    fixture, form = relay.fixture(game_id), ResultForm(posted(request))
    cast(ChoiceField, form.fields["winner"]).choices = {
        BLACK: f"▲{fixture.black.name}",
        WHITE: f"△{fixture.white.name}",
    }
    if form.is_valid():
        given = form.cleaned_data
        with refusals_on(form):
            arrival = relay.Arrival(given["means"], given["day"])
            relay.result(viewer(request), game_id, given["winner"], arrival, is_foul=given["is_foul"])
            return redirect("game", game_id)
    return page(request, "relay_result", term=fixture.term, fixture=fixture, form=form)
