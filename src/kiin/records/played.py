"""A game that the referee ran, as a record's writer needs it."""

from datetime import date

from msgspec import Struct

from kiin.referee.state import GameState


class PlayedGame(Struct, frozen=True):
    state: GameState
    black: str
    white: str
    started_on: date
    place: str = ""
    black_rank: str = ""
    white_rank: str = ""
