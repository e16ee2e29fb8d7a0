"""What two players agree to before a game."""

from msgspec import Struct

from kiin.games.protocol import Setup, Side
from kiin.referee.clock import TimeControl


class Terms(Struct, frozen=True):
    """`clock` is None in a correspondence game."""

    game: str
    book: str
    edition: int
    setup: Setup
    clock: TimeControl | None
    rated: bool


class Proposal(Struct, frozen=True):
    """A challenge as it is made. The rulebook fills in what `setup` leaves out, once the opponent is known.

    `clock` is a control, or the name of one. `colour` is the challenger's, or None to leave it to the book.
    """

    game: str
    rated: bool
    clock: TimeControl | str
    setup: Setup = {}
    colour: Side | None = None


class Pairing(Struct, frozen=True):
    """A proposal worked out for two players. `colour` is the challenger's, or None if it is to be drawn."""

    terms: Terms
    colour: Side | None
    is_by_ratings: bool = False
