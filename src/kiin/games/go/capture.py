"""Reading whether a chain that is short of liberties can be caught by a run of ataris."""

from kiin.games.go.estimate.board import EDGE, Board
from kiin.games.go.grid import each_point

# Pages wait for this reading, so it stops short of long ladders. In doubt a chain is safe.
_MOST_ATARIS = 3


def can_be_caught(board: Board, stone: int, ataris: int = _MOST_ATARIS) -> bool:
    """With the attacker to move."""
    attacker, head = EDGE - board.colours[stone], board.heads[stone]
    liberties = board.liberties[head]
    if liberties.bit_count() == 1:
        point = liberties.bit_length() - 1
        if point == board.ko:
            return False
        after = _after(board, point, attacker)
        taker = after.heads[point]
        is_snapback = after.liberties[taker].bit_count() == 1 and len(after.stones[taker]) > 1
        return not is_snapback
    return (
        liberties.bit_count() == 2
        and ataris > 0
        and any(
            board.liberties_after(point, attacker)
            and defence(_after(board, point, attacker), stone, ataris - 1) is None
            for point in each_point(liberties)
        )
    )


def defence(board: Board, stone: int, ataris: int = _MOST_ATARIS) -> int | None:
    """A move that saves the chain, by capturing a neighbour or by extending."""
    owner, head = board.colours[stone], board.heads[stone]
    captures = 0
    for point in board.stones[head]:
        for other in board.geometry.beside[point]:
            if board.colours[other] == EDGE - owner and board.liberties[board.heads[other]].bit_count() == 1:
                captures |= board.liberties[board.heads[other]]
    for point in (*each_point(captures), *each_point(board.liberties[head] & ~captures)):
        if board.liberties_after(point, owner) and not can_be_caught(
            _after(board, point, owner), stone, ataris
        ):
            return point
    return None


def _after(board: Board, point: int, colour: int) -> Board:
    after = board.copy()
    after.play(point, colour)
    return after
