"""What a rulebook adds to the referee's needs: the terms of a challenge, and a scale of ratings."""

from typing import Protocol

from kiin.games.protocol import Side
from kiin.referee.state import Book
from kiin.referee.terms import Pairing, Proposal, Terms
from kiin.rulings import Ruling


class Rulebook(Book, Protocol):
    def pair(self, proposal: Proposal, challenger: int | None, opponent: int | None) -> Pairing:
        """The terms for two players with these ratings. Raises Refused if the book forbids them."""


class RatingScale(Protocol):
    def declarable_ranks(self) -> dict[str, int]:
        """The ranks that a member may declare, strongest first, each with its starting rating."""

    def declare(self, rank: str) -> tuple[int, Ruling]:
        """The starting rating for a rank. Raises Refused."""

    def rank_of(self, rating: int) -> str: ...

    def rate(self, terms: Terms, black: int, white: int, winner: Side) -> tuple[int, Ruling]:
        """What the winner gains and the loser drops, from their ratings at the start."""
