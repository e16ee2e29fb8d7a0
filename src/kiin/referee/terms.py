"""What two players agree to before a game."""

from typing import Final

from msgspec import Struct

from kiin.games.protocol import Setup, Side
from kiin.referee.clock import TimeControl
from kiin.rulings import refusal

CORRESPONDENCE: Final = "correspondence"


class Terms(Struct, frozen=True):
    """`clock` is None in a correspondence game. From the moment `ends_at`, no move counts."""

    game: str
    book: str
    edition: int
    setup: Setup
    clock: TimeControl | None
    rated: bool
    ends_at: int | None = None


class Proposal(Struct, frozen=True):
    """A challenge as it is made. The rulebook fills in what `setup` leaves out, once the opponent is known.

    `clock` is a control, or the name of one. `colour` is the challenger's, or None to leave it to the book.
    """

    game: str
    rated: bool
    clock: TimeControl | str
    setup: Setup = {}
    colour: Side | None = None
    rules: str | None = None

    def check_terms(self, *known: str) -> None:
        """Raises Refused if `setup` has any other."""
        if others := sorted(self.setup.keys() - known):
            raise refusal("not_a_term_of_this_game", term=others[0])


class Pairing(Struct, frozen=True):
    """A proposal worked out for two players. `colour` is the challenger's, or None if it is to be drawn."""

    terms: Terms
    colour: Side | None
    is_by_ratings: bool = False
