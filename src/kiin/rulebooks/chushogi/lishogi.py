"""Where lishogi's rules have their own way."""

from kiin.games.chushogi.lions import spare_elsewhere
from kiin.games.chushogi.material import Army
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.squares import is_adjacent
from kiin.games.chushogi.threats import Deed
from kiin.games.protocol import Side
from kiin.rulebooks.chushogi import clauses
from kiin.rulebooks.chushogi.rules import Rules, only_side


def _is_bared(position: ChuPosition, side: Side, own: Army, other: Army) -> bool:
    """One royal against another with officers, unless it is next to that royal or to the only officer."""
    if len(own.royals + other.royals) > 2 or own.officers or own.foot_soldiers or not other.officers:
        return False
    last_ones = [group[0] for group in (other.royals, other.officers) if len(group) == 1]
    return not any(is_adjacent(own.royals[0], square) for square in last_ones)


def _repeater(deeds: list[Deed], turn: Side) -> tuple[Side, str] | None:
    attacker = only_side(deeds, all, lambda deed: deed.attacks or deed.checks)
    return (attacker, "repeated_attack") if attacker else None


RULES = Rules(
    clauses.LISHOGI, spare_elsewhere, _is_bared, _repeater, ends_at_mate=False, has_set_up_moves=False
)
