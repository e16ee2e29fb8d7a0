"""Counts of legal play, which test one move generator against another."""

from collections.abc import Callable

from kiin.games.chushogi.position import ChuPosition


def perft(position: ChuPosition, depth: int, is_over: Callable[[ChuPosition], object]) -> int:
    """The number of lines of this length. A line stops where the game ends.

    A position that is over already, such as a study with one king, is counted as if nothing ended a game.
    """
    return _count_lines(position, depth, (lambda _: False) if is_over(position) else is_over) if depth else 1


def _count_lines(position: ChuPosition, depth: int, is_over: Callable[[ChuPosition], object]) -> int:
    moves = [] if is_over(position) else position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(_count_lines(position.play(move), depth - 1, is_over) for move in moves)
