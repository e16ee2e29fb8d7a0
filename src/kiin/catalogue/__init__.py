"""From names to games and rulebooks. Nothing else branches on such a name."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from kiin.catalogue.editions import GO_EDITIONS, LEAGUE_EDITIONS, RANK_EDITIONS
from kiin.games.go.position import GoPosition
from kiin.games.protocol import Position, Setup, Side
from kiin.records.chushogi import move_like as chushogi_move_like
from kiin.records.chushogi import move_text as chushogi_text
from kiin.records.chushogi import played as chushogi_played
from kiin.records.go import move_text as go_text
from kiin.records.played import PlayedGame
from kiin.records.sgf.writer import write_sgf
from kiin.records.shogi import move_text as shogi_text
from kiin.records.shogi import written as shogi_written
from kiin.records.shogi.played import write_played_kif
from kiin.referee.clock import TimeControl
from kiin.referee.state import GameState
from kiin.referee.terms import Proposal, Terms
from kiin.rulebooks import shogi_terms
from kiin.rulebooks.booklet import Booklet
from kiin.rulebooks.chushogi import book as chushogi
from kiin.rulebooks.chushogi.clauses import FEDERATION
from kiin.rulebooks.ishioto.book import Ishioto
from kiin.rulebooks.ishioto.clauses import BOOK as ISHIOTO
from kiin.rulebooks.ishioto.scale import IshiotoScale
from kiin.rulebooks.postal_league import clauses as postal_clauses
from kiin.rulebooks.postal_league.book import PostalLeague
from kiin.rulebooks.protocol import RatingScale, Rulebook
from kiin.rulebooks.shogi import book as standard_shogi
from kiin.rulebooks.shogi import clauses as standard_clauses
from kiin.rulings import refusal

GO = "go"
SHOGI = "shogi"
CHUSHOGI = "chushogi"


class RecordWriter(NamedTuple):
    suffix: str
    media_type: str
    write: Callable[[PlayedGame], str]


class Notation(NamedTuple):
    """Moves as people write them. `read` takes the position before, and `write_last` the one after.

    `names_last` says whether a text is the move that has just made a position.
    `move_like` is a pattern for what looks like a move in prose, readable or not, once digits and Latin
    letters are narrow. Each side's first mark in `side_marks` is its usual one.
    """

    read: Callable[[Any, str], str]
    write_last: Callable[[Any, str], str]
    names_last: Callable[[Any, str, str], bool]
    move_like: str
    side_marks: tuple[tuple[str, Side], ...]


class GameKind(NamedTuple):
    """`books` are those that a challenge may name, each as it stands on a day. The first is the default.

    Games of one `family` share their board's look and their wording.
    `rank_field` is where a member's rank is kept, or None if it follows from a rating.
    """

    start: Callable[[Setup], Position]
    books: dict[str, Callable[[date], Rulebook]]
    record: RecordWriter
    notation: Notation
    family: str
    rank_field: str | None


def _start_go(setup: Setup) -> Position:
    return GoPosition.start(int(setup["size"]), int(setup["stones"]), float(setup["komi"]))


def _named_clocks(day: date) -> dict[str, TimeControl]:
    """The Go book's two named clocks serve every game."""
    return GO_EDITIONS.on(day).rated_clocks


def _chushogi_book(name: str, day: date) -> Rulebook:
    return chushogi.ChuShogi(chushogi.RULES[name], _named_clocks(day))


# A game that has its terms needs no named clocks.
_BY_NUMBER: dict[str, Callable[[int], Rulebook]] = {
    ISHIOTO: lambda number: Ishioto(GO_EDITIONS.numbered(number)),
    postal_clauses.BOOK: lambda number: PostalLeague(LEAGUE_EDITIONS.numbered(number), {}),
}

GAMES = {
    GO: GameKind(
        _start_go,
        {ISHIOTO: lambda day: Ishioto(GO_EDITIONS.on(day))},
        RecordWriter("sgf", "application/x-go-sgf", write_sgf),
        Notation(
            go_text.read_move, lambda _, move: move, go_text.names_last, go_text.MOVE_LIKE, go_text.SIDE_MARKS
        ),
        family=GO,
        rank_field=None,
    ),
    SHOGI: GameKind(
        shogi_terms.first_position,
        {
            standard_clauses.BOOK: lambda day: standard_shogi.StandardShogi(_named_clocks(day)),
            postal_clauses.BOOK: lambda day: PostalLeague(LEAGUE_EDITIONS.on(day), _named_clocks(day)),
        },
        RecordWriter("kifu", "text/plain", write_played_kif),
        Notation(
            shogi_text.read_move,
            lambda after, move: shogi_text.write_move(after.previous, move),
            shogi_text.names_last,
            shogi_written.MOVE_LIKE,
            shogi_written.SIDE_MARKS,
        ),
        family=SHOGI,
        rank_field="shogi_rank",
    ),
    CHUSHOGI: GameKind(
        chushogi.first_position,
        {name: partial(_chushogi_book, name) for name in chushogi.RULES},
        RecordWriter("kifu", "text/plain", chushogi_played.write_played_kif),
        Notation(
            chushogi_text.read_move,
            chushogi_text.write_last,
            chushogi_text.names_last,
            chushogi_move_like.MOVE_LIKE,
            shogi_written.SIDE_MARKS,
        ),
        family=CHUSHOGI,
        rank_field="chushogi_rank",
    ),
}


# Each book of play in its first edition, and the words of those that carry their own.
PRINTED = {name: book(date.min) for kind in GAMES.values() for name, book in kind.books.items()}
BOOKLETS: dict[str, Booklet] = {
    name: book.booklet for name, book in PRINTED.items() if hasattr(book, "booklet")
}

# What a club can turn on, and the book that one cannot do without: events are played by the federation's.
ALL_BOOKS = (*PRINTED, RANK_EDITIONS.book)
NEEDS = {RANK_EDITIONS.book: FEDERATION}


def game_kind(name: str) -> GameKind:
    if name not in GAMES:
        raise refusal("unknown_game", game=name, offered=", ".join(GAMES))
    return GAMES[name]


def counts_for_ratings(game: str) -> bool:
    return ISHIOTO in GAMES[game].books


def counts_for_ranks(game: str) -> bool:
    return NEEDS[RANK_EDITIONS.book] in GAMES[game].books


def book_for(proposal: Proposal, day: date = date.min) -> Rulebook:
    """In the edition of that day. With no day, as it is printed."""
    books = game_kind(proposal.game).books
    name = proposal.rules or next(iter(books))
    if name not in books:
        raise refusal("unknown_rules", rules=name, offered=", ".join(books))
    return books[name](day)


def scale_on(day: date) -> RatingScale:
    """By which Go ranks are declared and shown."""
    return IshiotoScale(GO_EDITIONS.on(day))


def rating_scale(terms: Terms) -> RatingScale:
    """The scale of the edition that a rated game is played under."""
    return IshiotoScale(GO_EDITIONS.numbered(terms.edition))


def new_game(terms: Terms) -> GameState:
    """The state before the first event."""
    kind, by_number = game_kind(terms.game), _BY_NUMBER.get(terms.book)
    book = by_number(terms.edition) if by_number else kind.books[terms.book](date.min)
    return GameState.before_start(book, terms, kind.start(terms.setup))
