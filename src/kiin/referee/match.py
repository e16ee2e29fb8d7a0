"""A game together with its players, and with what has been said."""

from typing import NamedTuple

from msgspec import Struct

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.referee.events import Event, Said
from kiin.referee.evolve import evolve
from kiin.referee.state import GameState


class Player(Struct, frozen=True):
    """`rating` is the one at the start of the game."""

    id: int
    name: str
    rating: int | None


class Match(Struct, frozen=True):
    """`length` is the number of events so far."""

    id: int
    black: Player
    white: Player
    state: GameState
    length: int = 0
    chat: tuple[Said, ...] = ()

    def player(self, side: Side) -> Player:
        return self.black if side == BLACK else self.white

    def side_of(self, member_id: int) -> Side | None:
        return BLACK if member_id == self.black.id else WHITE if member_id == self.white.id else None

    def after(self, event: Event) -> "Match":
        chat = (*self.chat, event) if isinstance(event, Said) else self.chat
        return Match(self.id, self.black, self.white, evolve(self.state, event), self.length + 1, chat)


class Entry(NamedTuple):
    """An event, and the match as it left it."""

    event: Event
    match: Match
