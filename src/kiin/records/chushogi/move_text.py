"""Moves as people write them, to and from USI."""

import unicodedata

from kiin.games.chushogi.moves import route_of
from kiin.games.chushogi.pieces import BITS, LETTERS, may_promote
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.reach import routes_from
from kiin.games.chushogi.set_up import BEGIN, DEFAULT, LEAVE_OUT, READY, SetUp
from kiin.games.chushogi.squares import NAMES, NUMBERS
from kiin.games.chushogi.start import START_BOARD
from kiin.games.protocol import AmbiguousMove, IllegalMove, MoveError, UnreadableMove
from kiin.records.chushogi.meaning import last_landing, meanings
from kiin.records.chushogi.names import SHORT_NAMES, kif_square, square_name
from kiin.records.chushogi.written import ChuWritten, parse_written

MOVE_LIKE = r"(?:[0-9]{1,2}[a-l]){2,3}\+?"

_SET_UP_WORDS = {BEGIN: "並べ替え", READY: "並べ替え終了", DEFAULT: "標準の配置"}


def write_move(position: ChuPosition, move: str) -> str:
    """With no side mark: ７六歩, ７五・６五獅, ７五獅居喰い, 獅じっと. A doubt adds the origin."""
    origin, via, target, promotes, *_ = route_of(move)
    board, name = position.board, _name(position.board[origin])
    if via is not None and target == origin:
        text = f"{square_name(NAMES[via])}{name}居喰い" if board[via] else f"{name}じっと"
    elif via is not None:
        text = f"{square_name(NAMES[via])}・{square_name(NAMES[target])}{name}"
    else:
        name += "成" if promotes else "不成" * may_promote(board[origin], origin, target, board[target] != 0)
        same = "同　" if len(name) == 1 else "同"
        text = (same if target == last_landing(position) else square_name(NAMES[target])) + name
    return f"{text}({kif_square(NAMES[origin])})" if _has_rival(position, origin, via, target) else text


def write_last(after: ChuPosition, move: str) -> str:
    """The move that made this position, which may be a step of White's set-up."""
    return write_move(after.previous, move) if after.previous else _set_up_text(after, move)


def read_move(position: ChuPosition, text: str) -> str:
    """The one legal move that the text can mean, in USI. Raises a MoveError, and never guesses."""
    text = text.strip()
    try:
        move = _set_up_step(position, text)
        if move is None:
            written = parse_written(text)
            if written is None:
                raise UnreadableMove("not_a_move", text)
            move = intended_move(position, written, is_record=False)
        position.play(move)
    except IllegalMove as error:
        raise IllegalMove(error.reason, text) from None
    return move


def names_last(after: ChuPosition, move: str, text: str) -> bool:
    try:
        return after.previous is not None and read_move(after.previous, text) == move
    except MoveError:
        return False


def intended_move(position: ChuPosition, written: ChuWritten, is_record: bool) -> str:
    """The move in USI, which may yet be illegal. Raises a MoveError."""
    moves = meanings(position, written, is_record)
    if len(moves) > 1:
        raise AmbiguousMove("ambiguous_move", written.text, tuple(write_move(position, m) for m in moves))
    return moves[0]


def _name(piece: int) -> str:
    return SHORT_NAMES[LETTERS[piece].upper()]


def _has_rival(position: ChuPosition, origin: int, via: int | None, target: int) -> bool:
    board, own = position.board, BITS[position.turn]
    name = _name(board[origin])
    return any(
        (via, other if target == origin else target) in routes_from(board, other)
        for other, piece in enumerate(board)
        if piece & own and other != origin and _name(piece) == name
    )


def _set_up_text(after: ChuPosition, move: str) -> str:
    if move in _SET_UP_WORDS:
        return _SET_UP_WORDS[move]
    if move.startswith(LEAVE_OUT):
        return f"{square_name(move[1:])}{_name(START_BOARD[NUMBERS[move[1:]]])}落とし"
    origin, _, target, *_ = route_of(move)
    return f"{square_name(NAMES[target])}{_name(after.board[target])}({kif_square(NAMES[origin])})"


def _set_up_step(position: ChuPosition, text: str) -> str | None:
    """A step of the set-up is read as it is written here, with or without its origin, or as in USI."""
    if not isinstance(position, SetUp):
        return None
    plain = _plain(text)
    steps = position.legal_moves() if position.is_arranging else [BEGIN]
    texts = {
        step: _set_up_text(position.play(step), step) for step in steps if step in position.legal_moves()
    }
    fitting = [
        step for step, each in texts.items() if plain in (step, _plain(each), _plain(each).partition("(")[0])
    ]
    if len(fitting) > 1:
        raise AmbiguousMove("ambiguous_move", text, tuple(texts[step] for step in fitting))
    if not fitting and position.is_arranging:
        raise IllegalMove(f"set_up_{position.stage}", text)
    return fitting[0] if fitting else None


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).lower().split()).lstrip("△▽☖")
