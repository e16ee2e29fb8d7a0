"""Moves as people write them, to and from USI."""

import re
import unicodedata
from functools import cache

from kiin.games.chushogi.moves import route_of
from kiin.games.chushogi.pieces import BITS, LETTERS, may_promote
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.reach import routes_from, squares_of
from kiin.games.chushogi.set_up import LEAVE_OUT, SetUp
from kiin.games.chushogi.squares import NAMES, NUMBERS
from kiin.games.chushogi.start import START_BOARD
from kiin.games.protocol import AmbiguousMove, IllegalMove, MoveError, UnreadableMove
from kiin.records.chushogi.meaning import last_landing, meanings
from kiin.records.chushogi.names import LEFT_OUT, SET_UP_WORDS, SHORT_NAMES, kif_square, square_name
from kiin.records.chushogi.written import ChuWritten, parse_written
from kiin.records.shogi.directions import fitting_origins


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
    """Whether the text fits the move just played, by any route, even if it would fit another too."""
    before, written = after.previous, parse_written(text.strip())
    if before is None or written is None:
        return False
    try:
        moves = meanings(before, written, is_record=False)
        return move in moves or any(before.play(each).board == after.board for each in moves)
    except MoveError:
        return False


def intended_move(position: ChuPosition, written: ChuWritten, is_record: bool) -> str:
    """The move in USI, which may yet be illegal. Raises a MoveError."""
    moves = meanings(position, written, is_record)
    if len(moves) > 1:
        raise AmbiguousMove("ambiguous_move", written.text, tuple(write_move(position, m) for m in moves))
    return moves[0]


@cache
def _name(piece: int) -> str:
    return SHORT_NAMES[LETTERS[piece].upper()]


def _has_rival(position: ChuPosition, origin: int, via: int | None, target: int) -> bool:
    board, name = position.board, _name(position.board[origin])
    return any(
        (via, other if target == origin else target) in routes_from(board, other)
        for other in squares_of(board, BITS[position.turn])
        if other != origin and _name(board[other]) == name
    )


def _set_up_text(after: ChuPosition, move: str) -> str:
    if move in SET_UP_WORDS:
        return SET_UP_WORDS[move]
    if move.startswith(LEAVE_OUT):
        return f"{square_name(move[1:])}{_name(START_BOARD[NUMBERS[move[1:]]])}落とし"
    origin, _, target, *_ = route_of(move)
    return f"{square_name(NAMES[target])}{_name(after.board[target])}({kif_square(NAMES[origin])})"


def _set_up_step(position: ChuPosition, text: str) -> str | None:
    """None if the text is to be read as an ordinary move."""
    if not isinstance(position, SetUp):
        return None
    plain = "".join(unicodedata.normalize("NFKC", text).lower().split()).lstrip("△▽☖")
    for step, word in SET_UP_WORDS.items():
        if plain in (step, word):
            return step
    if not position.is_arranging:
        return None
    steps = [step for step in position.legal_moves() if step == plain or _describes(position, step, plain)]
    if len(steps) > 1:
        candidates = tuple(_set_up_text(position.play(step), step) for step in steps)
        raise AmbiguousMove("ambiguous_move", text, candidates)
    if not steps:
        raise IllegalMove(f"set_up_{position.stage}", text)
    return steps[0]


def _describes(position: SetUp, step: str, plain: str) -> bool:
    """A filler goes where it could not move, so the rules of movement are no help."""
    bare = re.sub(f"{LEFT_OUT}$", "", plain)
    written, leaves_out = parse_written(bare), step.startswith(LEAVE_OUT)
    if written is None or step in SET_UP_WORDS or leaves_out != (bare != plain):
        return False
    if written.side or written.vias or written.promotes or written.is_igui or written.is_pass:
        return False
    if leaves_out:
        origin = target = step[1:]
    else:
        origin, target = NAMES[route_of(step).origin], NAMES[route_of(step).target]
    like = [
        square
        for square, piece in position.pieces().items()
        if piece.upper() in written.kinds and (square == origin or square + target in position.legal_moves())
    ]
    if written.place or written.motion:
        like = fitting_origins(position.turn, like, target, written.place, written.motion)
    return origin in like and target in written.targets and origin in (written.origins or like)
