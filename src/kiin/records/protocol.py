"""What reading a record gives, whatever its format or game."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from kiin.games.protocol import Position, Side
from kiin.rulings import Fact, Ruling


class Fault(Struct, frozen=True, repr_omit_defaults=True):
    """Something wrong or doubtful in a file, as a code and values. `line` is None for the file as a whole."""

    code: str
    line: int | None = None
    facts: dict[str, Fact] = {}
    cause: "Fault | None" = None


class Unreadable(ValueError):
    """A record cannot be read without guessing."""

    def __init__(self, code: str, line: int | None = None, **facts: Fact) -> None:
        super().__init__(code, line, facts)
        self.fault = Fault(code, line, facts)


class Replay(Struct, frozen=True, kw_only=True):
    """A game's main line, played up to its end or its first illegal move."""

    game: str
    line: int  # where the game starts in its file
    black: str | None
    white: str | None
    moves: int  # the legal ones, passes included
    position: Position  # after the last of them; it need not know its past
    positions: Sequence[Position] = ()  # from the first on, in a game that the moves alone can decide
    is_quiet: bool = False  # none of them has any facts, but perhaps `position`
    illegal: Fault | None = None
    sfen: str | None = None
    winner: Side | None = None  # only where the moves alone decide it
    verdict: Ruling | None = None  # on those moves, which may be a draw
    record: object = None  # all that was read, for the writers of this game's formats
    dead: tuple[str, ...] | None = None  # None where the record does not mark them
    counting_rules: str | None = None  # as the record names them
    doubts: tuple[Fault, ...] = ()  # these leave the moves clear, but not the score
    notes: tuple[Fault, ...] = ()  # these are no fault, but the reader should know


class Encodings(NamedTuple):
    """Those that a file may be in, likeliest first, and whether the file itself says so.

    It is in `otherwise`, or the first, if none fits. So many bytes beyond ASCII are `enough` to tell.
    """

    candidates: tuple[str, ...]
    declared: bool
    otherwise: str | None = None
    enough: int | None = None


class RecordFormat(Struct, frozen=True):
    """`read` gives an item for each game and raises nothing. `signature` finds what only this format has.

    `mend` takes a text and its encoding, and undoes what a program that knew only bytes did to it.
    """

    read: Callable[[str], Iterator[Replay | Fault]]
    encodings: Callable[[bytes], Encodings]
    signature: re.Pattern[str]
    mend: Callable[[str, str], str] | None = None


class Conversion(NamedTuple):
    """`text` is None if the games cannot be written. `losses` say what is missing from it, or why."""

    text: str | None
    losses: tuple[Fault, ...] = ()


class Target(NamedTuple):
    """A format that one game's records can be written in."""

    write: Callable[[list[Replay]], Conversion]
    encoding: str = "utf-8"
    holds_many: bool = True
