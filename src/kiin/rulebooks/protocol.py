"""What a rulebook adds to the referee's needs when members may challenge each other under it."""

from typing import Protocol

from kiin.referee.state import Book
from kiin.referee.terms import Pairing, Proposal


class Rulebook(Book, Protocol):
    def pair(self, proposal: Proposal, challenger: int | None, opponent: int | None) -> Pairing:
        """The terms for two players with these ratings. Raises Refused if the book forbids them."""
