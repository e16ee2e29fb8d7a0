"""From names to games and rulebooks. Nothing else branches on such a name."""

from collections.abc import Callable
from typing import Any, NamedTuple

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
from kiin.referee.state import GameState
from kiin.referee.terms import Proposal, Terms
from kiin.rulebooks import shogi_common
from kiin.rulebooks.chushogi import book as chushogi
from kiin.rulebooks.ishioto.book import Ishioto
from kiin.rulebooks.ishioto.clauses import BOOK as ISHIOTO
from kiin.rulebooks.ishioto.edition import FIRST_EDITION
from kiin.rulebooks.ishioto.scale import IshiotoScale
from kiin.rulebooks.postal_league import clauses as postal_clauses
from kiin.rulebooks.postal_league import edition as postal_edition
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
    """`books` are those that a challenge may name. The first is the default.

    Games of one `family` share their board's look and their wording.
    `rank_field` is where a member's rank is kept, or None if it follows from a rating.
    """

    start: Callable[[Setup], Position]
    books: dict[str, Rulebook]
    record: RecordWriter
    notation: Notation
    family: str
    rank_field: str | None


def _start_go(setup: Setup) -> Position:
    return GoPosition.start(int(setup["size"]), int(setup["stones"]), float(setup["komi"]))


# The editions in force. The club's two named clocks serve every game.
_ISHIOTO_BOOK = Ishioto(FIRST_EDITION)
_STANDARD_BOOK = standard_shogi.StandardShogi(FIRST_EDITION.rated_clocks)
POSTAL_BOOK = PostalLeague(postal_edition.FIRST_EDITION, FIRST_EDITION.rated_clocks)
_CHUSHOGI_BOOKS: dict[str, Rulebook] = {
    name: chushogi.ChuShogi(rules, FIRST_EDITION.rated_clocks) for name, rules in chushogi.RULES.items()
}

LEAGUE_EDITIONS = {POSTAL_BOOK.edition.number: POSTAL_BOOK.edition}

_EDITIONS: dict[tuple[str, int], Rulebook] = {
    (ISHIOTO, FIRST_EDITION.number): _ISHIOTO_BOOK,
    (standard_clauses.BOOK, standard_shogi.EDITION): _STANDARD_BOOK,
    (postal_clauses.BOOK, POSTAL_BOOK.edition.number): POSTAL_BOOK,
    **{(name, chushogi.EDITION): book for name, book in _CHUSHOGI_BOOKS.items()},
}

_SCALES: dict[tuple[str, int], RatingScale] = {(ISHIOTO, FIRST_EDITION.number): IshiotoScale(FIRST_EDITION)}

# The scale by which Go ranks are declared and shown today.
GO_SCALE = _SCALES[ISHIOTO, FIRST_EDITION.number]

GAMES = {
    GO: GameKind(
        _start_go,
        {ISHIOTO: _ISHIOTO_BOOK},
        RecordWriter("sgf", "application/x-go-sgf", write_sgf),
        Notation(
            go_text.read_move, lambda _, move: move, go_text.names_last, go_text.MOVE_LIKE, go_text.SIDE_MARKS
        ),
        family=GO,
        rank_field=None,
    ),
    SHOGI: GameKind(
        shogi_common.first_position,
        {standard_clauses.BOOK: _STANDARD_BOOK, postal_clauses.BOOK: POSTAL_BOOK},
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
        _CHUSHOGI_BOOKS,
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


def game_kind(name: str) -> GameKind:
    if name not in GAMES:
        raise refusal("unknown_game", game=name, offered=", ".join(GAMES))
    return GAMES[name]


def book_for(proposal: Proposal) -> Rulebook:
    books = game_kind(proposal.game).books
    name = proposal.rules or next(iter(books))
    if name not in books:
        raise refusal("unknown_rules", rules=name, offered=", ".join(books))
    return books[name]


def rating_scale(terms: Terms) -> RatingScale:
    """The scale of the edition that a rated game is played under."""
    return _SCALES[terms.book, terms.edition]


def new_game(terms: Terms) -> GameState:
    """The state before the first event."""
    book = _EDITIONS[terms.book, terms.edition]
    return GameState.before_start(book, terms, game_kind(terms.game).start(terms.setup))
