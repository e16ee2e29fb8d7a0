"""Why a move that the generator turned down is illegal."""

from collections.abc import Collection

from kiin.games.protocol import Side
from kiin.games.shogi.pieces import is_dead, may_promote, owned_by, owner

_LEAVES_CHECK = "king_left_in_check"


def board_move_fault(pieces: dict[str, str], side: Side, move: str, origins: Collection[str]) -> str:
    """`origins` are the squares of this side's pieces that can reach the target."""
    origin, target, is_promotion = move[:2], move[2:4], move.endswith("+")
    piece = pieces.get(origin)
    if piece is None or owner(piece) != side:
        return "no_piece_there"
    if origin not in origins:
        return "cannot_reach"
    if target in pieces and owner(pieces[target]) == side:
        return "own_piece_there"
    if is_promotion and not may_promote(piece, origin, target):
        return "cannot_promote"
    if not is_promotion and is_dead(piece, target):
        return "must_promote"
    return _LEAVES_CHECK


def drop_fault(
    pieces: dict[str, str], hand: Collection[str], side: Side, move: str, leaves_check: bool
) -> str:
    kind, target = move[0], move[2:]
    piece = owned_by(side, kind)
    if kind not in hand:
        return "not_in_hand"
    if target in pieces:
        return "square_taken"
    if is_dead(piece, target):
        return "dead_drop"
    if kind == "P" and any(other == piece and square[0] == target[0] for square, other in pieces.items()):
        return "two_pawns"
    return _LEAVES_CHECK if leaves_check else "pawn_drop_mate"
