"""A member's own games, and the next one that waits for a move."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from kiin.referee.state import FINISHED
from kiin.services import games, turns
from kiin.web.views.common import viewer

_MOST_FINISHED = 5


@login_required
def my_games(request: HttpRequest) -> HttpResponse:
    member = viewer(request)
    own = turns.of(member)
    context = {
        "mine": [turn for turn in own if turn.is_mine],
        "theirs": [turn for turn in own if not turn.is_mine],
        "finished": games.played_by(member).filter(phase=FINISHED)[:_MOST_FINISHED],
    }
    return render(request, "my_games.html", context)


@login_required
def next_game(request: HttpRequest, game_id: int) -> HttpResponse:
    waiting = [turn for turn in turns.of(viewer(request)) if turn.is_mine and turn.game.id != game_id]
    return render(request, "parts/next_game.html", {"waiting": waiting})
