"""The limits on taking a lion."""

from collections.abc import Callable
from typing import Final

from kiin.games.chushogi.pieces import BOTH_BITS, FOOT_SOLDIERS, LIONS
from kiin.games.chushogi.reach import is_attacked
from kiin.games.chushogi.squares import is_adjacent

PROTECTED: Final = "lion_is_protected"
ONLY_A_PAWN_BETWEEN: Final = "lion_behind_a_pawn"
PROTECTED_AFTER_CAPTURE: Final = "counterstrike_on_protected_lion"
ELSEWHERE_AFTER_CAPTURE: Final = "counterstrike_on_another_lion"

# 先獅子, the one point of legality on which rule sets differ. From the board, where a lion has just been
# taken, and the origin, earlier step and target of a capture of a lion, to the reason that forbids it.
Counterstrike = Callable[[bytes, int, int, int | None, int], str | None]


def spare_if_protected(board: bytes, taken_on: int, origin: int, via: int | None, lion: int) -> str | None:
    return PROTECTED_AFTER_CAPTURE if _is_protected(board, origin, via, lion) else None


def spare_elsewhere(board: bytes, taken_on: int, origin: int, via: int | None, lion: int) -> str | None:
    return ELSEWHERE_AFTER_CAPTURE if lion != taken_on else None


def lion_ban(
    board: bytes, taken_on: int | None, rule: Counterstrike, origin: int, via: int | None, target: int
) -> str | None:
    """Why a move that the piece could otherwise make is forbidden, if it is."""
    takes_on_target = target != origin and board[target] in LIONS
    if board[origin] in LIONS:
        return _ban_on_a_lion(board, origin, via, target) if takes_on_target else None
    if taken_on is None:
        return None
    if via is not None and board[via] in LIONS and (ban := rule(board, taken_on, origin, None, via)):
        return ban
    return rule(board, taken_on, origin, via, target) if takes_on_target else None


def _ban_on_a_lion(board: bytes, origin: int, via: int | None, lion: int) -> str | None:
    first_taken = 0 if via is None else board[via]
    is_tsukegui = first_taken and first_taken not in FOOT_SOLDIERS
    if is_tsukegui or is_adjacent(origin, lion) or not _is_protected(board, origin, via, lion):
        return None
    return ONLY_A_PAWN_BETWEEN if first_taken else PROTECTED


def _is_protected(board: bytes, origin: int, via: int | None, lion: int) -> bool:
    """Through the squares that the capturer leaves, or by a pawn or go-between that it takes on the way."""
    defenders = board[lion] & BOTH_BITS
    left = bytearray(board)
    left[origin] = 0
    if via is not None:
        if board[via] in FOOT_SOLDIERS and is_attacked(left, lion, defenders):
            return True
        left[via] = 0
    return is_attacked(left, lion, defenders)
