"""Counts of legal play, which test one move generator against another."""

from rsshogi.core import Board

from kiin.games.shogi.position import ShogiPosition


def perft(position: ShogiPosition, depth: int) -> int:
    """The number of lines of legal play of this length."""
    return _count_lines(Board(position.sfen), depth) if depth else 1


def _count_lines(board: Board, depth: int) -> int:
    moves = board.legal_moves()
    if depth == 1:
        return len(moves)
    lines = 0
    for move in moves:
        board.apply_move(move)
        lines += _count_lines(board, depth - 1)
        board.pop()
    return lines
