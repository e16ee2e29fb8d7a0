"""From names to games, rulebooks and formats. Nothing else branches on such a name."""

from collections.abc import Callable
from typing import NamedTuple

from kiin.games.go.position import GoPosition
from kiin.games.protocol import Position, Setup
from kiin.records.played import PlayedGame
from kiin.records.protocol import RecordFormat
from kiin.records.sgf.reader import SGF
from kiin.records.sgf.writer import write_sgf
from kiin.referee.state import GameState
from kiin.referee.terms import Terms
from kiin.rulebooks.ishioto.book import Ishioto
from kiin.rulebooks.ishioto.clauses import BOOK as ISHIOTO
from kiin.rulebooks.ishioto.edition import FIRST_EDITION
from kiin.rulebooks.ishioto.scale import IshiotoScale
from kiin.rulebooks.protocol import RatingScale, Rulebook
from kiin.rulings import refusal

GO = "go"


class RecordWriter(NamedTuple):
    suffix: str
    media_type: str
    write: Callable[[PlayedGame], str]


class GameKind(NamedTuple):
    """`book` governs the games that members challenge each other to."""

    start: Callable[[Setup], Position]
    book: Rulebook
    record: RecordWriter


def _start_go(setup: Setup) -> Position:
    return GoPosition.start(int(setup["size"]), int(setup["stones"]), float(setup["komi"]))


_EDITIONS: dict[tuple[str, int], Rulebook] = {(ISHIOTO, FIRST_EDITION.number): Ishioto(FIRST_EDITION)}

_SCALES: dict[tuple[str, int], RatingScale] = {(ISHIOTO, FIRST_EDITION.number): IshiotoScale(FIRST_EDITION)}

# The scale by which Go ranks are declared and shown today.
GO_SCALE = _SCALES[ISHIOTO, FIRST_EDITION.number]

GAMES = {
    GO: GameKind(
        _start_go,
        _EDITIONS[ISHIOTO, FIRST_EDITION.number],
        RecordWriter("sgf", "application/x-go-sgf", write_sgf),
    ),
}

_FORMATS = {"sgf": SGF}


def record_format(file_name: str) -> RecordFormat:
    """By the name's suffix. One that says nothing, such as a mail attachment's `.txt`, is tried as SGF."""
    return _FORMATS.get(file_name.rpartition(".")[2].lower(), SGF)


def game_kind(name: str) -> GameKind:
    if name not in GAMES:
        raise refusal("unknown_game", game=name, offered=", ".join(GAMES))
    return GAMES[name]


def rating_scale(terms: Terms) -> RatingScale:
    """The scale of the edition that a rated game is played under."""
    return _SCALES[terms.book, terms.edition]


def new_game(terms: Terms) -> GameState:
    """The state before the first event."""
    book = _EDITIONS[terms.book, terms.edition]
    return GameState.before_start(book, terms, game_kind(terms.game).start(terms.setup))
