"""A player's own conditional moves, for programs."""

from django.http import HttpRequest
from ninja import Body, Router
from pydantic import BaseModel, ConfigDict, Field

from kiin.api.callers import caller
from kiin.api.schemas import answers
from kiin.rulings import refusal
from kiin.services import conditionals, games

router = Router()


class Conditionals(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    ply: int = Field(description="The number of moves already played.")
    lines: list[list[str]] = Field(
        description="Each alternates the opponent's move and yours.", examples=[[["2c2d", "2h2d"]]]
    )


@router.get("/{int:game_id}/conditionals", response=answers(Conditionals))
def get_conditionals(request: HttpRequest, game_id: int) -> Conditionals:
    """Your own lines, from the present position. Nobody else can read them."""
    match, member = games.read(game_id), caller(request)
    if not match.side_of(member.id):
        raise refusal("not_your_game")
    return Conditionals(ply=len(match.state.moves), lines=conditionals.stored(match, member.id))


@router.put("/{int:game_id}/conditionals", response=answers(Conditionals))
def put_conditionals(request: HttpRequest, game_id: int, body: Body[Conditionals]) -> Conditionals:
    """Replaces all your lines, while it is the opponent's turn in a correspondence game."""
    conditionals.set_lines(caller(request), game_id, body.ply, body.lines)
    return get_conditionals(request, game_id)
