"""The secretary enters a move or a result that came by fax or post."""

from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from kiin.games.protocol import SIDES, Side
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
    form = MoveForm(posted(request), fixture, initial={"ply": len(match.state.moves)})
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
    """The page that enters a result also corrects one. Either is shown before it is recorded."""
    fixture, chosen = relay.fixture(game_id), None
    # A second press of the button must not turn an entry into a correction.
    is_correction = relay.is_correctable(fixture) and (request.method != "POST" or "reason" in request.POST)
    if not is_correction:
        relay.require_no_result(fixture)
    form = ResultForm(posted(request), fixture, is_correction=is_correction)
    if form.is_valid():
        given, officer = form.cleaned_data, viewer(request)
        winner, arrival = cast(Side, given["winner"]), relay.Arrival(given["means"], given["day"])
        with refusals_on(form):
            if "confirmed" not in request.POST:
                chosen = form.winners[winner]
            elif is_correction:
                side = winner if winner in SIDES else None
                relay.correct(officer, game_id, side, arrival, given["reason"], is_foul=given["is_foul"])
                return redirect("game", game_id)
            else:
                relay.result(officer, game_id, winner, arrival, is_foul=given["is_foul"])
                return redirect("game", game_id)
    outcome = fixture.game.outcome if is_correction else None
    return page(
        request, "relay_result", term=fixture.term, fixture=fixture, form=form, chosen=chosen, outcome=outcome
    )
