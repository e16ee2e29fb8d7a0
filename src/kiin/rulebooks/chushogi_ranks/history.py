"""What can happen that bears on a rank. Members are numbers, and a history is in the order that it counts."""

from datetime import date
from typing import Final, Literal

from msgspec import Struct

from kiin.games.protocol import Side
from kiin.rulebooks.chushogi_ranks.edition import Edition
from kiin.rulings import Ruling

# The first four are Article 4's ア to エ.
Kind = Literal["correspondence", "meeting", "approved", "recognised", "casual"]
CORRESPONDENCE: Final = "correspondence"
MEETING: Final = "meeting"
APPROVED: Final = "approved"
RECOGNISED: Final = "recognised"
CASUAL: Final = "casual"

# Where a record or a win by foul stands. A record that replays soundly is accepted at once.
State = Literal["none", "waiting", "accepted", "rejected"]
NONE: Final = "none"
WAITING: Final = "waiting"
ACCEPTED: Final = "accepted"
REJECTED: Final = "rejected"


class Played(Struct, frozen=True, gc=False):
    """`number` is the caller's own name for the game. With no `edition` it is under the one in force.

    `is_by_default` marks a walkover or an adjudication. `levels` are Black's and White's as an earlier
    rebuild found them, which lets one member be rebuilt without the rest of the club.
    """

    number: int
    day: date
    black: int
    white: int
    handicap: str
    winner: Side | None
    kind: Kind = MEETING
    event: str = ""
    record: State = NONE
    foul: State = NONE
    is_by_default: bool = False
    began: date | None = None
    edition: int | None = None
    levels: tuple[int, int] = (0, 0)
    how: str = ""  # only for telling of a game that `is_by_default`


class Grant(Struct, frozen=True):
    """A rank that people gave, or that the member came with. It is the ruling's fact `rank`."""

    member: int
    day: date | None
    ruling: Ruling


class Title(Struct, frozen=True):
    """The winning of the `number`th event of a series, which `dan_entrants` dan holders entered."""

    member: int
    day: date
    series: str
    number: int
    kind: Kind
    dan_entrants: int


class Amendment(Struct, frozen=True):
    """A new edition takes effect."""

    day: date
    edition: Edition


Happening = Played | Grant | Title | Amendment
