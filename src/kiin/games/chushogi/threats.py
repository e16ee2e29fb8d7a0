"""Mate, and who was pressing whom while a position repeated."""

from itertools import chain
from typing import NamedTuple

from kiin.games.chushogi.pieces import BITS, BOTH_BITS
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.reach import attackers, checked_royal, royal_squares
from kiin.games.protocol import Side, opponent


class Deed(NamedTuple):
    """What one move did. It attacks if it brings a piece to bear on an enemy piece from a new square."""

    side: Side
    checks: bool
    attacks: bool
    passes: bool


def is_mated(position: ChuPosition) -> bool:
    """Whether the last royal of the side to move is attacked, and would be after any move."""
    royal = position.check
    if royal is None:
        return False
    own = BITS[position.turn]
    # The royal's own moves come first, as one of them usually escapes.
    boards = (position.play(move).board for move in chain(position.moves_from(royal), position.each_move()))
    return all(
        checked_royal(board, own) is not None and royal_squares(board, own ^ BOTH_BITS) for board in boards
    )


def repeating_deeds(position: ChuPosition) -> list[Deed]:
    """Every move since the position first occurred, in order."""
    first = position
    while first.earlier:
        first = first.earlier
    deeds, after = [], position
    while after is not first and (before := after.previous):
        side = before.turn
        attacks = not _threats(after.board, side) <= _threats(before.board, side)
        deeds.append(Deed(side, after.check is not None, attacks, after.board == before.board))
        after = before
    return deeds[::-1]


def _threats(board: bytes, side: Side) -> set[tuple[int, int]]:
    enemy = BITS[opponent(side)]
    return {
        (origin, target)
        for target, piece in enumerate(board)
        if piece & enemy
        for origin in attackers(board, target, BITS[side])
    }
