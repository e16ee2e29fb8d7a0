"""A game's page, and what it fetches."""

from typing import Annotated, NamedTuple, TypeVar

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from kiin.catalogue import game_kind
from kiin.games.protocol import BLACK, Side, opponent
from kiin.presentation.board_view import board_view
from kiin.presentation.frames import replay, trial
from kiin.presentation.game_json import ruling_json
from kiin.presentation.refusals import headers_of, status_of
from kiin.referee.match import Match, Player
from kiin.referee.state import FINISHED
from kiin.rulings import Refused, refusal
from kiin.services import clock, games, ratings, turns
from kiin.services.actions import MOST_CHARACTERS
from kiin.services.conduct import blocks
from kiin.storage.models import Game, Role
from kiin.web.tags import language, standing
from kiin.web.views.common import viewer

T = TypeVar("T")

_MOST_TRIED = 500
_LONGEST_TYPED = 60


class _Seat(NamedTuple):
    side: Side
    player: Player
    standing: str


class Line(msgspec.Struct):
    ply: int
    moves: Annotated[list[str], msgspec.Meta(max_length=_MOST_TRIED)]
    typed: Annotated[str, msgspec.Meta(max_length=_LONGEST_TYPED)] | None = None


@login_required
def game(request: HttpRequest, game_id: int) -> HttpResponse:
    member, match, found = viewer(request), games.read(game_id), games.find(game_id)
    side, terms = match.side_of(member.id), match.state.terms
    near: Side = side or BLACK
    has_stake = side and terms.rated and match.state.phase != FINISHED
    start = {
        "id": match.id,
        "side": side,
        "isOfficer": side is None and Role.GO_OFFICER in member.roles,
        "isTimed": terms.clock is not None,
        "layout": match.state.position.layout(),
        "view": board_view(match, clock.now()),
    }
    context = {
        "game": found,
        "terms": terms,
        "family": game_kind(terms.game).family,
        "side": side,
        "seats": {"far": _seat(found, match, opponent(near)), "near": _seat(found, match, near)},
        "stake": ratings.stake(terms, match.black.rating or 0, match.white.rating or 0, near)
        if has_stake
        else None,
        "last_day": turns.last_day(terms.ends_at),
        "start": msgspec.to_builtins(start),
        "most_characters": MOST_CHARACTERS,
        "longest_typed": _LONGEST_TYPED,
        "chat_closed": side and blocks.stands_between(match.black.id, match.white.id),
        "has_officer": games.has_officer(match),
    }
    return render(request, f"{context['family']}/game.html", context)


@login_required
def result(request: HttpRequest, game_id: int) -> HttpResponse:
    found, member = games.find(game_id), viewer(request)
    outcome = found.outcome
    context = {
        "game": found,
        "outcome": outcome,
        "winner": getattr(found, outcome.winner) if outcome and outcome.winner else None,
        "changes": ratings.changes_from(game_id),
        "is_player": member in (found.black, found.white),
    }
    return render(request, "parts/result.html", context)


@login_required
def frames(request: HttpRequest, game_id: int) -> HttpResponse:
    return as_json(replay(games.read(game_id).state, language()))


@login_required
@require_POST
def try_line(request: HttpRequest, game_id: int) -> HttpResponse:
    """It changes nothing, and is posted only so that no proxy's log keeps the line."""
    try:
        line = read_line(request.body)
        return as_json(trial(games.read(game_id).state, line.ply, line.moves, language(), line.typed))
    except Refused as refused:
        return refused_json(refused)


@login_required
def record(request: HttpRequest, game_id: int) -> HttpResponse:
    written = games.record(game_id)
    return HttpResponse(written.text, headers=written.headers)


def _seat(found: Game, match: Match, side: Side) -> _Seat:
    player = match.player(side)
    return _Seat(side, player, standing(getattr(found, side), match.state.terms.game, player.rating))


def read_line(body: bytes) -> Line:
    return read_json(body, Line)


def read_json(body: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise refusal("invalid_request", problem=str(error)) from None


def refused_json(refused: Refused) -> HttpResponse:
    response = as_json(ruling_json(refused.ruling, language()), status_of(refused.ruling))
    for name, value in headers_of(refused.ruling).items():
        response[name] = value
    return response


def as_json(answer: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(answer), content_type="application/json", status=status)
