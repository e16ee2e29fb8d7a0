"""A game's page, and what it fetches."""

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from kiin.games.protocol import BLACK, Side, opponent
from kiin.presentation.board_view import board_view, replay
from kiin.referee.state import FINISHED
from kiin.services import clock, games, ratings
from kiin.services.actions import MOST_CHARACTERS
from kiin.storage.models import Role
from kiin.web.views.common import viewer


@login_required
def game(request: HttpRequest, game_id: int) -> HttpResponse:
    member, match = viewer(request), games.read(game_id)
    side, terms = match.side_of(member.id), match.state.terms
    near: Side = side or BLACK
    far = opponent(near)
    has_stake = side and terms.rated and match.state.phase != FINISHED
    start = {
        "id": match.id,
        "side": side,
        "isOfficer": side is None and Role.GO_OFFICER in member.roles,
        "layout": match.state.position.layout(),
        "view": board_view(match, clock.now()),
    }
    context = {
        "game": games.find(game_id),
        "terms": terms,
        "side": side,
        "seats": {"far": (far, match.player(far)), "near": (near, match.player(near))},
        "stake": ratings.stake(terms, match.black.rating or 0, match.white.rating or 0, near)
        if has_stake
        else None,
        "start": msgspec.to_builtins(start),
        "most_characters": MOST_CHARACTERS,
        "has_officer": games.has_officer(match),
    }
    return render(request, "game.html", context)


@login_required
def result(request: HttpRequest, game_id: int) -> HttpResponse:
    found, member = games.find(game_id), viewer(request)
    outcome = found.outcome
    context = {
        "game": found,
        "outcome": outcome,
        "winner": getattr(found, outcome.winner) if outcome and outcome.winner else None,
        "changes": ratings.changes_from(game_id),
        "rival": {found.black: found.white, found.white: found.black}.get(member),
    }
    return render(request, "parts/result.html", context)


@login_required
def frames(request: HttpRequest, game_id: int) -> HttpResponse:
    return HttpResponse(
        msgspec.json.encode(replay(games.read(game_id).state)), content_type="application/json"
    )


@login_required
def record(request: HttpRequest, game_id: int) -> HttpResponse:
    written = games.record(game_id)
    return HttpResponse(written.text, headers=written.headers)
