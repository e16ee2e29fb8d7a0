"""A game as one player met it, and what every way up from a rank has in common."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.rulebooks.chushogi_ranks.edition import Edition
from kiin.rulebooks.chushogi_ranks.history import Played
from kiin.rulebooks.chushogi_ranks.scale import EVEN_GAME, SEVERITY
from kiin.rulings import Ruling


class Bout(Struct, frozen=True, eq=False, gc=False):
    game: Played
    edition: Edition
    side: Side
    opponent: int
    opponent_level: int

    @property
    def is_won(self) -> bool:
        return self.game.winner == self.side

    @property
    def is_received(self) -> bool:
        return self.side == BLACK and self.game.handicap != EVEN_GAME

    @property
    def is_given(self) -> bool:
        return self.side == WHITE and self.game.handicap != EVEN_GAME

    def is_won_giving(self, least: str) -> bool:
        """Such a win is an opponent of its own (D6)."""
        return self.is_won and self.is_given and SEVERITY[self.game.handicap] >= SEVERITY[least]


class Person(NamedTuple):
    name: str
    level: int


People = Mapping[int, Person]


class Tally(Protocol):
    """The games played at one rank. It starts empty at each promotion (D3)."""

    @property
    def passed_over(self) -> Ruling:
        """Why a game that was added is not among those that are `counted`."""

    def obstacle(self, bout: Bout) -> Ruling | None:
        """Why an official game is of no use at this rank."""

    def add(self, bout: Bout) -> Ruling | None:
        """Takes a game that has no obstacle, and answers the promotion that it completes."""

    def counted(self) -> Sequence[Bout]: ...

    def way_forward(self, edition: Edition, people: People) -> list[Ruling]:
        """What is still needed, the chief thing first. `people` has the opponents as they are now."""
