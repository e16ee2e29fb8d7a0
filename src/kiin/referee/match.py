"""A game together with its players, and with what has been said."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.referee.events import Event, Said, Unsaid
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
        chat = chat_after(self.chat, event)
        return Match(self.id, self.black, self.white, evolve(self.state, event), self.length + 1, chat)


def chat_after(chat: tuple[Said, ...], event: Event) -> tuple[Said, ...]:
    """A removed message keeps its place, with no text."""
    if isinstance(event, Said):
        return (*chat, event)
    if isinstance(event, Unsaid):
        return (*chat[: event.number], replace(chat[event.number], text=""), *chat[event.number + 1 :])
    return chat


class Entry(NamedTuple):
    """An event, and the match as it left it."""

    event: Event
    match: Match
