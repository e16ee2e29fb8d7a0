"""Where pieces can get to, before the limits on taking a lion. Each table's entry is worked out once."""

from collections.abc import Iterator
from functools import cache
from itertools import compress, count

from kiin.games.chushogi.pieces import BITS, BOTH_BITS, GAIT_OF, LIONS, REACH, ROYALS
from kiin.games.chushogi.squares import AROUND, WITHIN_TWO, Offset, along, offset, shifted

Board = bytes | bytearray
_Sources = tuple[tuple[int, Offset], ...]
_IS_OF_SIDE = {bit: bytes(piece & bit for piece in range(256)) for bit in BITS.values()}


@cache
def _lines_from(piece: int, origin: int) -> tuple[tuple[int, ...], ...]:
    """The squares in each direction, nearest first. A leap is a line of one square."""
    gait = GAIT_OF[piece]
    slides = (shifted(origin, along(direction)) for direction in gait.slides)
    return (*((target,) for target in shifted(origin, gait.leaps)), *filter(None, slides))


@cache
def first_steps(piece: int, origin: int) -> tuple[int, ...]:
    """The nearest square of each line."""
    gait = GAIT_OF[piece]
    return shifted(origin, gait.leaps + gait.slides)


@cache
def double_steps(piece: int, origin: int) -> tuple[tuple[int, int], ...]:
    """Where the first step and the second land. A lion may turn; a falcon or an eagle keeps to its line."""
    return tuple(
        (via, target)
        for down, right in GAIT_OF[piece].lion_lines
        for via in shifted(origin, ((down, right),))
        for target in shifted(via, AROUND if piece in LIONS else ((down, right), (-down, -right)))
    )


def routes_from(board: Board, origin: int) -> list[tuple[int | None, int]]:
    """The first step's square, or None, and the target of each way that the piece there can go."""
    piece = board[origin]
    own = piece & BOTH_BITS
    routes: list[tuple[int | None, int]] = []
    for line in _lines_from(piece, origin):
        for target in line:
            if there := board[target]:
                if not there & own:
                    routes.append((None, target))
                break
            routes.append((None, target))
    for route in double_steps(piece, origin):
        via, target = route
        if not board[via] & own and (target == origin or not board[target] & own):
            routes.append(route)
    return routes


def squares_of(board: Board, side_bit: int) -> Iterator[int]:
    return compress(count(), board.translate(_IS_OF_SIDE[side_bit]))


def attackers(board: Board, square: int, side_bit: int) -> Iterator[int]:
    """The squares of one side's pieces that bear on this one."""
    near, lines = _sources(square)
    for origin, towards in near:
        if board[origin] & side_bit and REACH[board[origin]].get(towards) is False:
            yield origin
    for line in lines:
        for origin, towards in line:
            if piece := board[origin]:
                if piece & side_bit and REACH[piece].get(towards):
                    yield origin
                break


def is_attacked(board: Board, square: int, side_bit: int) -> bool:
    return next(attackers(board, square, side_bit), None) is not None


def royal_squares(board: Board, side_bit: int) -> list[int]:
    squares = []
    for royal in ROYALS:
        square = board.find(royal) if royal & side_bit else -1
        while square >= 0:
            squares.append(square)
            square = board.find(royal, square + 1)
    return squares


def checked_royal(board: Board, side_bit: int) -> int | None:
    """Where this side's last royal is under attack. With a prince beside the king, there is no check."""
    royals = royal_squares(board, side_bit)
    return royals[0] if len(royals) == 1 and is_attacked(board, royals[0], side_bit ^ BOTH_BITS) else None


@cache
def _sources(square: int) -> tuple[_Sources, tuple[_Sources, ...]]:
    def seen(offsets: tuple[Offset, ...]) -> _Sources:
        return tuple((origin, offset(origin, square)) for origin in shifted(square, offsets))

    return seen(WITHIN_TWO), tuple(seen(along(direction)) for direction in AROUND)
