"""From what a move's text says to the one move that it can mean."""

from collections.abc import Iterator

from kiin.games.chushogi.moves import route_of, spell
from kiin.games.chushogi.pieces import BITS, LETTERS, may_promote
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.reach import routes_from
from kiin.games.chushogi.squares import NAMES, NUMBERS
from kiin.games.protocol import IllegalMove, UnreadableMove
from kiin.records.chushogi.written import SAME, ChuWritten
from kiin.records.shogi.directions import fitting_origins


def meanings(position: ChuPosition, written: ChuWritten, is_record: bool) -> list[str]:
    """The moves in USI that fit the text and differ in effect, or one that shows why none is legal.

    Programs that write records leave out 不成. From a person, that may be a slip. Raises a MoveError.
    """
    if written.side and written.side != position.turn:
        raise IllegalMove("not_your_turn", written.text)
    if written.usi:
        return [written.usi]
    moves = []
    for origin, via, target in _routes(position, written):
        move, can_promote = spell(origin, via, target), _can_promote(position, origin, target)
        if not written.promotes:
            moves.append(move)
        if written.promotes or (written.promotes is None and can_promote and not is_record):
            moves.append(f"{move}+")
    if not moves:
        raise IllegalMove("cannot_reach", written.text)
    if len(moves) == 1:
        return moves
    # Every pass leaves the same board.
    by_effect = {board: move for move in reversed(moves) if (board := _board_after(position, move))}
    return [*reversed(by_effect.values())] or moves[:1]


def last_landing(position: ChuPosition) -> int | None:
    return route_of(position.last_move).target if position.last_move else None


def _routes(position: ChuPosition, written: ChuWritten) -> list[tuple[int, int | None, int]]:
    board, own = position.board, BITS[position.turn]
    stated = _numbers(position, written, written.origins)
    if stated and not any(board[origin] & own for origin in stated):
        raise IllegalMove("no_piece_there", written.text)
    origins = [
        origin
        for origin in stated or range(len(board))
        if board[origin] & own and (not written.kinds or LETTERS[board[origin]].upper() in written.kinds)
    ]
    routes = [(origin, *route) for origin in origins for route in _fitting(position, written, origin)]
    if not (written.place or written.motion):
        return routes
    rivals = [NAMES[origin] for origin, _, _ in routes]
    words = written.place, written.motion
    return [
        (origin, via, target)
        for origin, via, target in routes
        if NAMES[origin] in fitting_origins(position.turn, rivals, NAMES[target], *words)
    ]


def _fitting(position: ChuPosition, written: ChuWritten, origin: int) -> Iterator[tuple[int | None, int]]:
    vias, targets = _numbers(position, written, written.vias), _numbers(position, written, written.targets)
    last = written.second or written
    if written.second:
        left = _numbers(position, written, last.origins) or targets
        vias, targets = [via for via in targets if via in left], _numbers(position, written, last.targets)
        if not vias or (last.kinds and not last.kinds & written.kinds):
            return
    if last.is_igui or last.is_pass:
        # The square that is named may be the one stepped on, or the one returned to.
        for via, target in routes_from(position.board, origin):
            is_named = (not vias or via in vias) and (not targets or via in targets or origin in targets)
            if (
                via is not None
                and target == origin
                and is_named
                and bool(position.board[via]) == last.is_igui
            ):
                yield via, target
    elif written.origins and len(written.origins) == len(targets) == 1 and len(vias) < 2:
        # The text settles the move, and playing it gives the reason if it is illegal.
        yield (vias[0] if vias else None), targets[0]
    else:
        for via, target in routes_from(position.board, origin):
            if target in targets and (via in vias if vias else via is None):
                yield via, target


def _numbers(position: ChuPosition, written: ChuWritten, squares: tuple[str, ...]) -> list[int]:
    if squares != (SAME,):
        return [NUMBERS[square] for square in squares]
    landing = last_landing(position)
    if landing is None:
        raise UnreadableMove("not_a_move", written.text)
    return [landing]


def _can_promote(position: ChuPosition, origin: int, target: int) -> bool:
    return may_promote(position.board[origin], origin, target, position.board[target] != 0)


def _board_after(position: ChuPosition, move: str) -> bytes | None:
    try:
        return position.play(move).board
    except IllegalMove:
        return None
