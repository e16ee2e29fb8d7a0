"""The JSON API."""

from functools import cached_property
from typing import Annotated, Any, cast

import msgspec
from django.http import HttpRequest, HttpResponse
from ninja import Body, NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.openapi.schema import OpenAPISchema
from ninja.parser import Parser
from pydantic import Field

from kiin.api import conditionals, league
from kiin.api.callers import Token, caller
from kiin.api.errors import answer_error, language
from kiin.api.schemas import ChallengeJson, Created, GameSummary, MemberJson, NewChallenge, answers
from kiin.presentation.game_json import GameJson, control_json, game_json
from kiin.referee.match import Match
from kiin.referee.state import Phase
from kiin.services import challenges, clock, games, members, play
from kiin.services.actions import Action
from kiin.services.editions import in_force


class _StrictJson(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        # Unlike the standard library, msgspec refuses NaN and lone surrogates, which could not be stored.
        return msgspec.json.decode(request.body)


class _Api(NinjaAPI):
    def get_openapi_schema(self, **_: Any) -> OpenAPISchema:
        return self._description

    @cached_property
    def _description(self) -> OpenAPISchema:
        """Anybody may ask for it, and it costs as much as dozens of pages to work out."""
        schema = super().get_openapi_schema()
        for path in schema["paths"].values():
            for call in path.values():
                call["responses"]["4XX"] = call["responses"].pop(400) | {"description": "A refusal"}
        return schema


api = _Api(
    title="Kiin",
    version="1",
    description="Each game also has a WebSocket, `/api/games/{id}/live`, which takes the same actions.",
    auth=Token(),
    parser=_StrictJson(),
    docs_url=None,
    urls_namespace="api",
)
for kind in (Exception, AuthenticationError, HttpError, ValidationError):
    api.add_exception_handler(kind, answer_error)
api.add_router("/games", conditionals.router)
api.add_router("/league/terms", league.router)


def _game(request: HttpRequest, match: Match) -> HttpResponse:
    body = msgspec.json.encode(game_json(match, clock.now(), language(request)))
    return HttpResponse(body, content_type="application/json")


@api.post("/challenges", response=answers(Created))
def create_challenge(request: HttpRequest, body: Body[NewChallenge]) -> Created:
    return {"id": challenges.offer(caller(request), body.opponent, body.proposal()).id}


@api.get("/challenges", response=answers(list[ChallengeJson]))
def list_challenges(
    request: HttpRequest, before: Annotated[int | None, Field(ge=0, lt=2**63)] = None
) -> list[ChallengeJson]:
    """Newest first: your own challenges, those to you, and the latest 30 that others left open to all.

    With `before`, a challenge's id, it starts after that one.
    """
    return [
        {
            "id": challenge.id,
            "game": (asked := challenge.proposal).game,
            "challenger": challenge.challenger.name,
            "opponent": challenge.opponent.name if challenge.opponent else None,
            "colour": asked.colour,
            "rated": asked.rated,
            "clock": asked.clock if isinstance(asked.clock, str) else control_json(asked.clock),
            "setup": asked.setup,
            "rules": asked.rules,
        }
        for challenge in challenges.latest_for(caller(request), before)
    ]


@api.delete("/challenges/{int:challenge_id}", response=answers(None, 204))
def withdraw_challenge(request: HttpRequest, challenge_id: int) -> HttpResponse:
    """Takes back your own challenge, or declines one to you."""
    challenges.withdraw(caller(request), challenge_id)
    return HttpResponse(status=204)


@api.post("/challenges/{int:challenge_id}/accept", response=answers(GameJson))
def accept_challenge(request: HttpRequest, challenge_id: int) -> HttpResponse:
    return _game(request, challenges.accept(caller(request), challenge_id))


@api.get("/games", response=answers(list[GameSummary]))
def list_games(request: HttpRequest) -> list[GameSummary]:
    """Your unfinished games, newest first."""
    return [
        {
            "id": game.id,
            "game": game.terms.game,
            "black": game.black.name,
            "white": game.white.name,
            "phase": cast(Phase, game.phase),
        }
        for game in games.unfinished(caller(request))
    ]


@api.get("/games/{int:game_id}", response=answers(GameJson))
def get_game(request: HttpRequest, game_id: int) -> HttpResponse:
    return _game(request, games.read(game_id))


@api.post("/games/{int:game_id}/actions", response=answers(GameJson))
def act(request: HttpRequest, game_id: int, action: Body[Action]) -> HttpResponse:
    """The answer comes once the action is on disk."""
    return _game(request, play.act(caller(request), game_id, action))


@api.get("/games/{int:game_id}/record", response=answers(None))
def get_record(request: HttpRequest, game_id: int) -> HttpResponse:
    """The game as SGF or KIF, in UTF-8."""
    record = games.record(game_id)
    return HttpResponse(record.text, headers=record.headers)


@api.get("/members/{path:name}", response=answers(MemberJson))
def get_member(request: HttpRequest, name: str) -> MemberJson:
    member = members.named(name)
    rating = member.go_rating
    return {
        "name": member.name,
        "go": {"rating": rating, "rank": None if rating is None else in_force.go_scale().rank_of(rating)},
        "shogi": {"rank": member.shogi_rank or None},
        "chushogi": {"rank": member.chushogi_rank or None},
    }
