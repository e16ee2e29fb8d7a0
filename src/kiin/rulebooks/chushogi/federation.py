"""Where the Japan Chu Shogi Federation's rules have their own way."""

from kiin.games.chushogi.lions import spare_if_protected
from kiin.games.chushogi.material import Army
from kiin.games.chushogi.pieces import BITS
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.reach import is_attacked
from kiin.games.chushogi.threats import Deed
from kiin.games.protocol import Side
from kiin.rulebooks.chushogi import clauses
from kiin.rulebooks.chushogi.rules import Rules, only_side


def _is_bared(position: ChuPosition, side: Side, own: Army, other: Army) -> bool:
    """駒枯れ: two kings and one other piece, unless the bare side can now take either of the two."""
    pair = other.royals + other.officers
    if len(own.royals) > 1 or own.officers or len(pair) != 2:
        return False
    return position.turn != side or not any(is_attacked(position.board, at, BITS[side]) for at in pair)


def _repeater(deeds: list[Deed], turn: Side) -> tuple[Side, str]:
    if checker := only_side(deeds, all, lambda deed: deed.checks):
        return checker, "perpetual_check"
    if attacker := only_side(deeds, any, lambda deed: deed.attacks):
        return attacker, "repeated_attack"
    if passer := next((deed.side for deed in deeds if deed.passes), None):
        return passer, "repeated_pass"
    return turn, "repetition_begun"


RULES = Rules(
    clauses.FEDERATION, spare_if_protected, _is_bared, _repeater, ends_at_mate=True, has_set_up_moves=True
)
