"""What a member may send to a game, by HTTP or on a socket."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, assert_never

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from kiin.catalogue import game_kind
from kiin.games.protocol import MoveError, Side
from kiin.referee import commands as c
from kiin.referee.state import PLAYING, GameState
from kiin.referee.verdicts import refuse_move
from kiin.rulings import Refused, refusal
from kiin.services.storable import require_storable_json

MOST_CHARACTERS = 500


class _Action(BaseModel):
    model_config = ConfigDict(strict=True)

    seq: int | None = Field(
        default=None, description="Refuse the action if the game has moved on from this state."
    )


class Move(_Action):
    type: Literal["move"]
    move: str = Field(examples=["Q16", "pass", "7g7f", "７六歩"])
    ply: int = Field(description="The number of moves already played.")


class Mark(_Action):
    type: Literal["mark"]
    dead: list[str] = Field(description="The whole set of dead stones.")


class MarkGroup(_Action):
    type: Literal["mark_group"]
    point: str
    is_dead: bool


class Accept(_Action):
    type: Literal["accept"]
    dead: list[str] = Field(description="The whole set of dead stones, as it is now marked.")


class Simple(_Action):
    type: Literal["resign", "offer_no_result", "decline_no_result", "claim", "declare", "resume", "refer"]


class Chat(_Action):
    type: Literal["chat"]
    text: str


class Settle(_Action):
    """A Go officer's decision on a referred count."""

    type: Literal["settle"]
    dead: list[str] | None = Field(description="The dead stones, or null for no result.")
    reason: str


Action = Annotated[Move | Mark | MarkGroup | Accept | Simple | Chat | Settle, Field(discriminator="type")]
_ADAPTER: TypeAdapter[Action] = TypeAdapter(Action)


def parse_action(message: str | bytes) -> Action:
    require_storable_json(message)
    try:
        return _ADAPTER.validate_json(message)
    except ValidationError as error:
        raise unreadable(error.errors()) from None


def unreadable(problems: Sequence[Mapping[str, Any]]) -> Refused:
    """A refusal that names each field that pydantic found fault with."""
    named = [": ".join([*map(str, problem["loc"][-1:]), problem["msg"]]) for problem in problems[:5]]
    return refusal("invalid_request", problem="; ".join(named))


def transcribed(action: Action, side: Side, state: GameState) -> Action:
    """With a move in Japanese notation spelt as the referee takes it. Raises Refused."""
    if not isinstance(action, Move) or action.move.isascii():
        return action
    is_open = state.phase == PLAYING or state.is_cut_off
    if not is_open or action.ply != len(state.moves) or side != state.position.turn:
        # It was written for another position, and the referee says so before it reads the move.
        return action
    try:
        move = game_kind(state.terms.game).notation.read(state.position, action.move)
    except MoveError as error:
        raise refuse_move(state, error) from None
    return action.model_copy(update={"move": move})


def player_command(action: Action, side: Side, name: str) -> c.Command:
    match action:
        case Move():
            return c.Move(side, action.move, action.ply)
        case Simple():
            return c.BARE_COMMANDS[action.type](side)
        case Accept():
            return c.Accept(side, tuple(action.dead))
        case Settle():
            raise refusal("own_game")
        case Mark() | MarkGroup() | Chat():
            return _either_command(action, side, name)
        case _:
            assert_never(action)


def officer_command(action: Action, name: str) -> c.Command:
    if isinstance(action, Settle):
        return c.Settle(
            name, None if action.dead is None else tuple(action.dead), required_text(action.reason)
        )
    if isinstance(action, Mark | MarkGroup | Chat):
        return _either_command(action, None, name)
    raise refusal("not_your_game")


def _either_command(action: Mark | MarkGroup | Chat, side: Side | None, name: str) -> c.Command:
    if isinstance(action, Mark):
        return c.Mark(side, tuple(action.dead))
    if isinstance(action, MarkGroup):
        return c.MarkGroup(side, action.point, action.is_dead)
    return c.Say(name, required_text(action.text), side)


def optional_text(text: str) -> str:
    return text.strip() and required_text(text)


def required_text(text: str) -> str:
    text = text.strip()
    if not 0 < len(text) <= MOST_CHARACTERS:
        raise refusal("text_length", most=MOST_CHARACTERS)
    return text
