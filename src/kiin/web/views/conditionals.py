"""A player's own conditional moves, for the game's page."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from kiin.presentation.frames import written_line
from kiin.rulings import Refused, refusal
from kiin.services import conditionals, games
from kiin.storage.models import Member
from kiin.web.views.common import viewer
from kiin.web.views.games import as_json, read_line, refused_json


@login_required
@never_cache
@require_http_methods(["GET", "POST", "DELETE"])
def lines(request: HttpRequest, game_id: int) -> HttpResponse:
    """A page adds or deletes one line, so it cannot undo what was saved elsewhere since it last looked."""
    member = viewer(request)
    try:
        if request.method != "GET":
            line = read_line(request.body)
            (_add if request.method == "POST" else _delete)(member, game_id, line.ply, line.moves)
        return as_json(_saved(member, game_id))
    except Refused as refused:
        return refused_json(refused)


def _add(member: Member, game_id: int, ply: int, moves: list[str]) -> None:
    """A line takes the place of one that it only continues."""
    others = [line for line in conditionals.lines_of(member, game_id) if line != moves[: len(line)]]
    conditionals.set_lines(member, game_id, ply, [*others, moves])


def _delete(member: Member, game_id: int, ply: int, moves: list[str]) -> None:
    others = [line for line in conditionals.lines_of(member, game_id) if line != moves]
    conditionals.set_lines(member, game_id, ply, others)


def _saved(member: Member, game_id: int) -> dict[str, object]:
    match = games.read(game_id)
    if not match.side_of(member.id):
        raise refusal("not_your_game")
    written = [written_line(match.state, line) for line in conditionals.stored(match, member.id)]
    return {"ply": len(match.state.moves), "lines": written}
