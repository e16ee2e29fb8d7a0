"""What each side has left."""

from typing import NamedTuple

from kiin.games.chushogi.pieces import BITS, BOTH_BITS, FOOT_SOLDIERS, FORWARD_ONLY, ROYALS, is_dead
from kiin.games.protocol import Side

# A royal becomes its side's bit, and a piece that counts on any square becomes one more than that.
_WORTH = bytes(
    0 if piece in FOOT_SOLDIERS | FORWARD_ONLY else (piece & BOTH_BITS) + (piece not in ROYALS)
    for piece in range(256)
)
_BLACK, _WHITE = BITS.values()


class Army(NamedTuple):
    """The squares of a side's pieces. `foot_soldiers` are unpromoted pawns and go-betweens.

    A pawn or a lance on the last rank is dead, and is in none of the three.
    """

    royals: list[int]
    officers: list[int]
    foot_soldiers: list[int]


def army(board: bytes, side: Side) -> Army:
    found, own = Army([], [], []), BITS[side]
    for square, piece in enumerate(board):
        if piece & own and not is_dead(piece, square):
            group = found.foot_soldiers if piece in FOOT_SOLDIERS else found.officers
            (found.royals if piece in ROYALS else group).append(square)
    return found


def has_few_pieces(board: bytes) -> bool:
    """A quick test that is true wherever a side has no royal, or no officer."""
    worth = board.translate(_WORTH)
    return not (_BLACK in worth and _WHITE in worth and _BLACK + 1 in worth and _WHITE + 1 in worth)
