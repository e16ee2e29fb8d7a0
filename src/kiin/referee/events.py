"""What happened in a game. Events are stored, so their tags and fields are part of the data format."""

from msgspec import Struct

from kiin.games.protocol import Side
from kiin.referee.state import Outcome
from kiin.rulings import Ruling


class Happening(Struct, frozen=True, tag_field="type"):
    at: int  # the server's time, in milliseconds since 1970


class Started(Happening, frozen=True, tag="started"):
    pass


class Moved(Happening, frozen=True, tag="move", omit_defaults=True):
    side: Side
    move: str
    ply: int
    note: Ruling | None = None


class CountingBegan(Happening, frozen=True, tag="counting"):
    pass


class Marked(Happening, frozen=True, tag="mark"):
    """With no side, it is the server's proposal, or an officer's marking once the count is referred."""

    side: Side | None
    dead: tuple[str, ...]


class Accepted(Happening, frozen=True, tag="accept"):
    side: Side


class Resumed(Happening, frozen=True, tag="resume"):
    side: Side


class Referred(Happening, frozen=True, tag="refer"):
    side: Side


class Offered(Happening, frozen=True, tag="offer"):
    side: Side


class Declined(Happening, frozen=True, tag="decline"):
    side: Side


class Finished(Happening, frozen=True, tag="finished", omit_defaults=True):
    outcome: Outcome
    is_cut_off: bool = False


class Reopened(Happening, frozen=True, tag="reopened"):
    """The result is set aside: it was entered in error, or something that arrived in time was read late."""


class Extended(Happening, frozen=True, tag="extended"):
    """An officer put back the game's last moment."""

    ends_at: int


class Said(Happening, frozen=True, tag="chat"):
    """An officer speaks with no side."""

    author: str
    text: str
    side: Side | None = None


class Unsaid(Happening, frozen=True, tag="chat_removed"):
    """An officer removed a message. `number` is its place in the chat, from 0."""

    number: int


class Arrived(Happening, frozen=True, tag="arrived"):
    """A player who was not counted as away opened a connection."""

    side: Side


class Left(Happening, frozen=True, tag="left"):
    side: Side


class Returned(Happening, frozen=True, tag="returned"):
    """`is_connected` is false for a player who came back by acting without a connection."""

    side: Side
    is_connected: bool


class Interrupted(Happening, frozen=True, tag="interrupted"):
    stopped_at: int
    present: tuple[Side, ...] = ()


Progress = (
    Moved | CountingBegan | Marked | Accepted | Resumed | Referred | Offered | Declined | Finished | Reopened
)
Presence = Arrived | Left | Returned
Event = Started | Progress | Presence | Interrupted | Extended | Said | Unsaid
