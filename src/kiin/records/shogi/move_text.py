"""Moves as people write them, to and from USI."""

from itertools import chain

from kiin.games.protocol import AmbiguousMove, IllegalMove, MoveError, UnreadableMove
from kiin.games.shogi.line import Cursor
from kiin.games.shogi.pieces import DROPPABLE, may_promote, owned_by
from kiin.games.shogi.position import ShogiPosition
from kiin.records.shogi.directions import direction_words, fitting_origins
from kiin.records.shogi.names import PIECE_NAMES, SQUARE_NAMES
from kiin.records.shogi.written import Written, parse_written

# What answers questions about the position: itself, or a cursor that stands on it.
_Board = ShogiPosition | Cursor


def write_move(position: ShogiPosition, move: str) -> str:
    """A USI move in the Japan Shogi Association's notation, with no side mark: ７六歩, 同　銀, ５八金右."""
    origin, target, kind = move[:2], move[2:4], moved_kind(position, move)
    like_pieces = position.origins(target, kind)
    name = PIECE_NAMES[kind]
    if move[1] == "*":
        name += "打" if like_pieces else ""
    else:
        rivals = [each for each in like_pieces if each != origin]
        name += direction_words(position.turn, kind, origin, target, rivals)
        if move.endswith("+"):
            name += "成"
        elif may_promote(owned_by(position.turn, kind), origin, target):
            name += "不成"
    if is_recapture(position, move):
        return f"同　{name}" if len(name) == 1 else f"同{name}"
    return SQUARE_NAMES[target] + name


def read_move(position: ShogiPosition, text: str) -> str:
    """The one legal move that the text can mean, in USI. Raises a MoveError, and never guesses."""
    text = text.strip()
    written = parse_written(text)
    if written is None:
        raise UnreadableMove("not_a_move", text)
    try:
        move = intended_move(position, written, is_record=False)
        position.play(move)
    except IllegalMove as error:
        raise IllegalMove(error.reason, text) from None
    return move


def names_last(after: ShogiPosition, move: str, text: str) -> bool:
    """Whether the text fits the move that has just been played, even if it would fit another too."""
    written = parse_written(text)
    if after.previous is None or written is None or written.target not in (None, move[2:4]):
        return False
    try:
        return read_move(after.previous, text) == move
    except MoveError as error:
        return bool(error.candidates) and write_move(after.previous, move) in error.candidates


def intended_move(board: _Board, written: Written, is_record: bool) -> str:
    """The move in USI, which may yet be illegal. An IllegalMove names it in USI too, if the text settles it.

    Programs that write records leave out 不成, and 打 where the piece on the board is pinned. From a person,
    either may be a slip.
    """
    if written.is_pass:
        raise IllegalMove("passed", written.text) if is_record else UnreadableMove("not_a_move", written.text)
    if written.side and written.side != board.turn:
        raise IllegalMove("not_your_turn", written.text)
    target = written.target
    if written.is_recapture or target is None:
        taken = board.last_move and board.last_move[2:4]
        if not taken or target not in (None, taken):
            raise UnreadableMove("not_a_move", written.text)
        target = taken
    if origin := written.origin:
        return _from_origin(written, board.piece_at(origin).upper(), origin, target)
    if written.is_drop:
        if written.kind not in DROPPABLE:
            raise IllegalMove("not_in_hand", written.text)
        return f"{written.kind}*{target}"
    return _described(board, written, target, is_record)


def moved_kind(position: ShogiPosition, move: str) -> str:
    return move[0] if move[1] == "*" else position.piece_at(move[:2]).upper()


def is_recapture(position: ShogiPosition, move: str) -> bool:
    return position.last_move is not None and position.last_move[2:4] == move[2:4]


def _from_origin(written: Written, kind: str, origin: str, target: str) -> str:
    promotes, named = written.promotes, written.kind or written.kind_after
    if kind != named and kind and named:
        if written.kind_after != f"+{kind}":
            raise IllegalMove("cannot_reach", written.text)
        promotes = True
    if origin == target:
        raise IllegalMove("cannot_reach", written.text)
    return f"{origin}{target}+" if promotes else origin + target


def _described(board: _Board, written: Written, target: str, is_record: bool) -> str:
    kind = str(written.kind)
    like_pieces = origins = board.origins(target, kind)
    # Nearly every move names one piece and no more, and the first reading below is then this one.
    is_bare = written.promotes is None and not (written.place or written.motion)
    if is_record and is_bare and len(origins) == 1 and board.allows(move := origins[0] + target):
        return move
    if written.place or written.motion:
        origins = fitting_origins(board.turn, like_pieces, target, written.place, written.motion)
    if written.promotes is False:
        piece = owned_by(board.turn, kind)
        origins = [origin for origin in origins if may_promote(piece, origin, target)] or origins

    # Each group of readings is tried only if none before it is legal.
    endings = ("", "+") if written.promotes is None else ("+",) if written.promotes else ("",)
    groups = [[origin + target + ending for origin in origins] for ending in endings]
    if not is_record:
        groups = [[move for group in groups for move in group]]
    if is_bare and kind in DROPPABLE and (is_record or not like_pieces):
        groups.append([f"{kind}*{target}"])

    for group in groups:
        legal = list(filter(board.allows, group))
        if len(legal) == 1:
            return legal[0]
        if legal:
            candidates = tuple(write_move(_position(board), move) for move in legal)
            raise AmbiguousMove("ambiguous_move", written.text, candidates)
    held = _position(board).captures(board.turn)
    for move in chain(*groups):
        if move[1] != "*" or kind in held:
            return move  # playing it gives the reason
    raise IllegalMove("cannot_reach", written.text)


def _position(board: _Board) -> ShogiPosition:
    return board.position() if isinstance(board, Cursor) else board
