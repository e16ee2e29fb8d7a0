"""Chu shogi positions drawn as diagrams, games on a running club, and a hand that moves their pieces."""

from msgspec.structs import replace

from kiin.catalogue import CHUSHOGI, new_game
from kiin.games.chushogi.pieces import CODES
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.sfen import Scene
from kiin.games.chushogi.squares import FILES, NUMBERS, RANKS
from kiin.games.protocol import IllegalMove
from kiin.referee.state import Played
from kiin.referee.terms import Terms
from kiin.rulebooks.chushogi.book import RULES
from tests.support.program import Game

# In a game at 獅子二, these leave Black's lion on 7f, ready to take the pawns on 7e and 6e.
LION_OUT = ("7d7e", "7j7h", "6d6e", "7h7f", "1d1e")


def drawn(diagram, rules="federation", turn="black", kings=True):
    """The first row names the files, and each other row ends with its rank. Capitals are Black's.

    With `kings`, White's stands on 12a and Black's on 12l, each with a gold and a silver.
    """
    files, *rows = (row.split() for row in diagram.strip().splitlines())
    pieces = {"12a": "k", "11a": "g", "10a": "s", "12l": "K", "11l": "G", "10l": "S"} if kings else {}
    for *cells, rank in rows:
        pieces |= {file + rank: cell for file, cell in zip(files, cells, strict=True) if cell != "."}
    board = bytearray(len(NUMBERS))
    for square, piece in pieces.items():
        board[NUMBERS[square]] = CODES[piece]
    return ChuPosition(Scene(bytes(board), turn), RULES[rules].counterstrike)


def after(position, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        position = position.play(move)
    return position


def fault(position, move):
    """Why the move is illegal, or None. The list of legal moves must agree."""
    try:
        position.play(move)
    except IllegalMove as error:
        assert move == error.move and move not in position.legal_moves()
        return error.reason
    assert move in position.legal_moves()
    return None


def played(state, *moves):
    for move in moves:
        record = (*state.moves, Played(state.position.turn, move))
        state = replace(state, position=state.position.play(move), moves=record)
    return state


def opened(handicap, *moves):
    terms = Terms(
        game=CHUSHOGI, book="federation", edition=1, setup={"handicap": handicap}, clock=None, rated=False
    )
    return played(new_game(terms), *moves)


def result(position, rules):
    outcome = RULES[rules].verdict(position)
    return outcome and (outcome.winner, outcome.ruling.code)


def chushogi(club, **terms):
    return Game(club.member(), club.member(), game="chushogi", **terms)


def touch(person, *squares):
    for square in squares:
        across, down = FILES.index(square[:-1]), RANKS.index(square[-1])
        if person.page.locator(".near").get_attribute("data-side") == "white":
            across, down = len(FILES) - 1 - across, len(RANKS) - 1 - down
        person.tap(person.on_screen(across, down))
