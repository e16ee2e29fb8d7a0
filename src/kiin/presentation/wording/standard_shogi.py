"""The usual rules of shogi, clause by clause."""

from kiin.games.shogi.pieces import base_kind, parse_board
from kiin.games.shogi.start import EVEN, HANDICAPS, START_SFEN
from kiin.presentation.language import Language, phrase
from kiin.presentation.wording.book import BookText, ClauseText, Table
from kiin.presentation.wording.families import shogi_handicap_name
from kiin.presentation.wording.terms import listed
from kiin.records.shogi.names import PIECE_NAMES, SQUARE_NAMES
from kiin.rulebooks.shogi import clauses


def _handicap_rows(edition: None, language: Language) -> list[tuple[str, ...]]:
    pieces = parse_board(START_SFEN.split()[0])
    return [
        (
            shogi_handicap_name(name, language),
            listed([SQUARE_NAMES[at] + PIECE_NAMES[base_kind(pieces[at])] for at in boxed.split()], language),
        )
        for name, boxed in HANDICAPS.items()
        if name != EVEN
    ]


_CLAUSES = {
    clauses.MOVES: ClauseText(
        phrase("Moving and capturing"),
        phrase(
            "The players take turns to move one piece or to drop one. Only the knight jumps. A captured "
            "piece goes, unpromoted, into the captor's hand. An illegal move loses over a real board; "
            "here it is refused with its reason, and the player moves again."
        ),
    ),
    clauses.PROMOTION: ClauseText(
        phrase("Promotion"),
        phrase(
            "The three far ranks are the zone. Any piece but a king or a gold may promote on a move into, "
            "within or out of it. A pawn or a lance must promote on the last rank, and a knight on the "
            "last two."
        ),
    ),
    clauses.DROPS: ClauseText(
        phrase("Drops"),
        phrase(
            "A piece in hand may be dropped, unpromoted, on any empty square from which it could move. "
            "A pawn may not be dropped on a file with another unpromoted pawn of its side, nor to give mate."
        ),
    ),
    clauses.MATE: ClauseText(
        phrase("Check and mate"),
        phrase(
            "No move may leave the mover's king in check. A player with no legal move loses, whether in "
            "check or not."
        ),
    ),
    clauses.REPETITION: ClauseText(
        phrase("Repetition"),
        phrase(
            "When the same board, hands and turn occur for the fourth time, the game is drawn. If one side "
            "gave check with every move since the first time, that side loses. A drawn game is not "
            "replayed unless the players start another."
        ),
    ),
    clauses.DECLARATION: ClauseText(
        phrase("The 27-point declaration"),
        phrase(
            "The player to move may declare a win with the king in the zone and not in check, ten other "
            "pieces in the zone, and 28 points as Sente or 27 as Gote. Only pieces in the zone or in hand "
            "count: five for a rook or a bishop, and one for any other but the king. The giver of a "
            "handicap also counts the pieces left out. A declaration that falls short is refused, and play "
            "goes on."
        ),
    ),
    clauses.HANDICAPS: ClauseText(
        phrase("Handicaps and starting positions"),
        phrase(
            "The giver of a handicap (Uwate) leaves pieces out and moves first, against the receiver "
            "(Shitate). In an even game, the challenger chooses a side or leaves it to a draw. A game may "
            "also start from a set position, if it has both kings and breaks no rule."
        ),
        table=Table((phrase("Handicap"), phrase("Pieces left out")), _handicap_rows),
    ),
    clauses.ENDINGS: ClauseText(
        phrase("Resignation, time and absence"),
        phrase(
            "A player loses by resigning or by running out of time. The clocks stop while a player is "
            "disconnected; after three minutes away, or nine in all, the other may claim the win. The two "
            "may agree to end with no result, as in an impasse. No shogi game changes a rating or a rank."
        ),
    ),
}

BOOKS = (
    BookText(
        clauses.BOOK,
        phrase("Usual rules of shogi"),
        {clause.name: text for clause, text in _CLAUSES.items()},
        {},
        phrase("Usual rules"),
    ),
)
