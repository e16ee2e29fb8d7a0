"""The API's own bodies and answers. A game's are in `presentation.game_json`."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt
from typing_extensions import TypedDict

from kiin.games.protocol import Setup, Side
from kiin.presentation.game_json import ControlJson, RulingJson
from kiin.referee.clock import MINUTE, SECOND, TimeControl
from kiin.referee.state import Phase
from kiin.referee.terms import Proposal

_RESERVE_SECONDS = MINUTE // SECOND


class _Body(BaseModel):
    # A misspelt field would otherwise start a game on terms that nobody meant.
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Clock(_Body):
    main: int = Field(0, ge=0, le=10**6, description="Seconds.")
    byoyomi: int = Field(ge=0, le=10**6, description="Seconds.")
    reserves: int = Field(0, description="One-minute reserves: their number, or their seconds in all.")

    def control(self) -> TimeControl:
        minutes, odd_seconds = divmod(self.reserves, _RESERVE_SECONDS)
        return TimeControl(
            self.main * SECOND, self.byoyomi * SECOND, self.reserves if odd_seconds else minutes
        )


class NewChallenge(_Body):
    game: str = Field(examples=["go", "shogi", "chushogi"])
    opponent: str | None = Field(None, description="A member's name. Without one, anybody may accept.")
    colour: Side | None = Field(None, description="The challenger's. An even rated game ignores it.")
    rated: bool = False
    clock: Literal["jikkuri", "hayago", "correspondence"] | Clock
    size: int | None = None
    stones: StrictInt | Literal["table"] | None = Field(
        None, description="0 is even and 1 is 先. The default is `table` if rated, else 0."
    )
    komi: float | None = Field(None, description="Reverse komi is negative.")
    handicap: str | None = Field(
        None, description="Shogi and chu shogi: what White gives.", examples=["even", "rook", "獅子二"]
    )
    sfen: str | None = Field(None, description="Shogi: a position to start from, in place of a handicap.")
    rules: str | None = Field(
        None,
        description="The default first. Shogi: `standard`, `postal`. Chu shogi: `federation`, `lishogi`.",
    )

    def proposal(self) -> Proposal:
        setup = self.model_dump(include={"size", "stones", "komi", "handicap", "sfen"}, exclude_none=True)
        clock = self.clock if isinstance(self.clock, str) else self.clock.control()
        return Proposal(self.game, self.rated, clock, setup, self.colour, self.rules)


class Created(TypedDict):
    id: int


class ChallengeJson(TypedDict):
    """`setup` and `colour` are as the challenger asked. The book fills in the rest on acceptance."""

    id: int
    game: str
    challenger: str
    opponent: str | None
    colour: Side | None
    rated: bool
    clock: str | ControlJson | None
    setup: Setup
    rules: str | None


class GameSummary(TypedDict):
    id: int
    game: str
    black: str
    white: str
    phase: Phase


class GoStanding(TypedDict):
    rating: int | None
    rank: str | None


class RankOnly(TypedDict):
    rank: str | None


class MemberJson(TypedDict):
    name: str
    go: GoStanding
    shogi: RankOnly
    chushogi: RankOnly


class Refusal(TypedDict):
    error: RulingJson


def answers(shape: object, status: int = 200) -> dict[Any, object]:
    """400 stands for every 4xx, as ninja would build a model for each of them at every start."""
    return {status: shape, 400: Refusal}
