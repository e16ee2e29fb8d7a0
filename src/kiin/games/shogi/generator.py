"""Between moves and squares as text, and rsshogi's move generator."""

import re
from functools import cache
from typing import Final

from rsshogi.core import Board, Move, Piece, PieceType, Square
from rsshogi.types import Bitboard

from kiin.games.protocol import UnreadableMove
from kiin.games.shogi.pieces import FULL_SET, PROMOTABLE, SQUARES

_KINDS = (*FULL_SET, *(f"+{kind}" for kind in PROMOTABLE))

USI_MOVE: Final = re.compile(r"([1-9][a-i])(?!\1)[1-9][a-i]\+?|[RBGSNLP]\*[1-9][a-i]")
BOARD_SQUARES: Final = {name: Square.from_usi(name) for name in SQUARES}
PIECES: Final = {Piece(0).value: ""} | {
    Piece.from_usi(piece).value: piece for piece in (*_KINDS, *map(str.lower, _KINDS))
}

_NAMES = {Bitboard.from_square(square).packed: name for name, square in BOARD_SQUARES.items()}
_TYPES = {kind: PieceType.from_usi(kind) for kind in _KINDS}


@cache
def parsed(move: str) -> Move:
    """Raises UnreadableMove."""
    if not USI_MOVE.fullmatch(move):
        raise UnreadableMove("not_a_move", move)
    return Move.from_usi(move)


def origins_on(board: Board, target: str, kind: str | None) -> list[str]:
    """Where the side to move has pieces, of any kind or of one, that can reach the target."""
    bits, origins = board.attackers_to_color_current(board.turn, BOARD_SQUARES[target]).packed, []
    if kind:
        bits &= board.pieces_by_type(_TYPES[kind]).packed
    while lowest := bits & -bits:
        origins.append(_NAMES[lowest])
        bits ^= lowest
    return origins
