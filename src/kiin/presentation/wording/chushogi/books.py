"""The two books of chu shogi's rules of play, clause by clause."""

from kiin.games.chushogi.pieces import LETTERS
from kiin.games.chushogi.squares import NAMES
from kiin.games.chushogi.start import HANDICAPS, ODDS, START_BOARD
from kiin.presentation.language import Language, phrase
from kiin.presentation.wording.book import BookText, ClauseText, ReadingText, Table
from kiin.presentation.wording.chushogi.names import handicap_name
from kiin.presentation.wording.chushogi.pieces import piece_guides
from kiin.presentation.wording.terms import listed
from kiin.records.chushogi.names import FULL_NAMES, square_name
from kiin.rulebooks.chushogi import clauses


def _piece_rows(edition: None, language: Language) -> list[tuple[str, ...]]:
    guides = piece_guides(language).values()
    return [(guide.name + guide.spoken, guide.moves, guide.promotion) for guide in guides]


def _handicap_rows(edition: None, language: Language) -> list[tuple[str, ...]]:
    def on(square: str, piece: str) -> str:
        return square_name(square) + FULL_NAMES[piece.upper()]

    usual = {square: LETTERS[piece] for square, piece in zip(NAMES, START_BOARD, strict=True)}
    return [
        (
            handicap_name(name, language),
            listed([on(at, usual[at]) for at in odds.holes], language)
            + " / ".join(on(at, usual[at]) for at in odds.one_of),
            listed([on(at, piece) for at, piece in odds.replaced.items()], language),
            str(odds.set_up_moves),
        )
        for name, odds in ODDS.items()
        if name in HANDICAPS[1:]
    ]


_COUNTERSTRIKE = phrase("After a lion is taken (senjishi)")
_ROYALS = phrase("King and prince")
_BARE_KING = phrase("The bare king")
_REPETITION = phrase("Repeating a position")
_HANDICAPS = phrase("Handicaps and the set-up")

_FEDERATION = {
    clauses.MOVES: ClauseText(
        phrase("The pieces"),
        phrase(
            "The players take turns to move one piece on a board of twelve ranks and files. A captured "
            "piece leaves the game for good. An illegal move is refused with its reason, and the player "
            "moves again."
        ),
        table=Table((phrase("Piece"), phrase("How it moves"), phrase("Its promotion")), _piece_rows),
    ),
    clauses.TWO_STEPS: ClauseText(
        phrase("Two steps, igui and the pass"),
        phrase(
            "A lion may make two king's steps in one turn, and take a piece with each. Taking a neighbour "
            "and stepping back is igui. Stepping to an empty square and back passes the turn (jitto). A "
            "falcon can do the same along the line straight ahead, and an eagle along either forward "
            "diagonal."
        ),
    ),
    clauses.PROMOTION: ClauseText(
        phrase("Promoting"),
        phrase(
            "A piece may promote, once, as it enters the four far ranks, or as it captures into, within or "
            "out of them. A pawn or a lance has one more chance on the last rank. No piece has to promote."
        ),
        ("C1",),
    ),
    clauses.LION_TRADE: ClauseText(
        phrase("Lion against lion"),
        phrase(
            "A lion may always take a lion next to it. It may take one two squares off only if that lion "
            "is unprotected, or if the first step takes a piece other than a pawn or a go-between "
            "(tsukegui). A line that opens as the capturer moves is protection, and so is a pawn or "
            "go-between that it takes on the way. A promoted kirin is a lion."
        ),
    ),
    clauses.COUNTERSTRIKE: ClauseText(
        _COUNTERSTRIKE,
        phrase(
            "When a piece other than a lion takes a lion, its side's protected lions are safe for one move, "
            "even a kirin that promoted by that capture. Only an adjacent lion or tsukegui can take one. "
            "Either step of a falcon or an eagle counts as a capture."
        ),
        ("C2",),
    ),
    clauses.ROYALS: ClauseText(
        _ROYALS,
        phrase(
            "A prince is a second king. A side loses when it has neither, when its last one is mated, or "
            "when it has no move. Leaving a king under attack is allowed, and the opponent may take it."
        ),
        ("C2",),
    ),
    clauses.BARE_KING: ClauseText(
        _BARE_KING,
        phrase(
            "When only the two kings and one other piece remain, that piece's side wins, unless the other "
            "side can take it or the king at once. Unpromoted pawns and go-betweens are not counted, nor "
            "is a lance that can never move. Two kings alone draw."
        ),
        ("C2",),
    ),
    clauses.REPETITION: ClauseText(
        _REPETITION,
        phrase(
            "The players are warned when a position occurs for the third time. The fourth time, one side "
            "loses: the one that checked with every move; failing that, the only one that attacked; failing "
            "that, the first to pass; and otherwise the side to move."
        ),
        ("C2", "C3"),
    ),
    clauses.HANDICAPS: ClauseText(
        _HANDICAPS,
        phrase(
            "The giver (Uwate) moves first. Before that, Uwate fills any hole in the third rank with a gold, "
            "silver, copper or leopard, and may make a few steps with those pieces within the home four "
            "ranks. The board opens with a standard set-up, which Uwate may keep or do afresh."
        ),
        ("C4",),
        Table(
            (phrase("Name"), phrase("Uwate leaves out"), phrase("Changed pieces"), phrase("Set-up moves")),
            _handicap_rows,
        ),
    ),
    clauses.ENDINGS: ClauseText(
        phrase("Resignation, time and agreed draws"),
        phrase(
            "A player loses by resigning or by running out of time. The clocks stop while a player is "
            "disconnected; after three minutes away, or nine in all, the other may claim the win. The two "
            "may agree to a draw at any time."
        ),
    ),
}

_READINGS = {
    "C1": ReadingText(
        phrase("The lance has its last chance under both rule sets."),
        phrase("The federation allows it in remote play, which is what is played here."),
    ),
    "C2": ReadingText(
        phrase("This clause follows public summaries of the federation's rules."),
        phrase("It has not been checked against their full text."),
    ),
    "C3": ReadingText(
        phrase("A move attacks if it brings a piece to bear on an enemy piece, or opens a line to one."),
        phrase("The summaries do not say what an attack is."),
    ),
    "C4": ReadingText(
        phrase(
            "Filling a hole is not one of the set-up moves. The standard set-up fills holes with the right "
            "leopard and then the right silver, and raises the coppers and then the leopards. For a small "
            "piece, it leaves out the right leopard. Right is Uwate's own right."
        ),
        phrase(
            "No small piece could walk to some of the holes. The standard set-up, and the numbers of moves "
            "with three lions, are our own."
        ),
    ),
}

_LISHOGI = _FEDERATION | {
    clauses.COUNTERSTRIKE: ClauseText(
        _COUNTERSTRIKE,
        phrase(
            "When a piece other than a lion takes a lion, then for one move only a lion may take a lion on "
            "any other square, protected or not. Either step of a falcon or an eagle counts as a capture."
        ),
    ),
    clauses.ROYALS: ClauseText(
        _ROYALS,
        phrase(
            "A prince is a second king. A side loses when both have been taken, or when it has no move. "
            "Mate does not end the game, and leaving a king under attack is allowed."
        ),
    ),
    clauses.BARE_KING: ClauseText(
        _BARE_KING,
        phrase(
            "A lone king loses to one king with any other piece. Unpromoted pawns and go-betweens are not "
            "enough, nor is a lance that can never move. Play goes on while the lone king stands next to "
            "the other king or to the only such piece, and against a king and a prince. Two kings alone draw."
        ),
    ),
    clauses.REPETITION: ClauseText(
        _REPETITION,
        phrase(
            "When a position occurs for the fourth time, the game is drawn. If just one side attacked with "
            "every move since the first time, that side loses."
        ),
        ("C3",),
    ),
    clauses.HANDICAPS: ClauseText(
        _HANDICAPS,
        phrase(
            "The handicaps are the federation's, and the giver (Uwate) moves first. Uwate fills any hole in "
            "the third rank, but has no set-up moves."
        ),
    ),
}

BOOKS = (
    BookText(
        clauses.FEDERATION,
        phrase("Chu shogi, federation rules"),
        _FEDERATION,
        _READINGS,
        phrase("Federation rules"),
    ),
    BookText(
        clauses.LISHOGI, phrase("Chu shogi, lishogi rules"), _LISHOGI, _READINGS, phrase("Lishogi rules")
    ),
)
