"""Classes, seeds, legs and statuses as a league's secretary writes them."""

import re

from kiin.files.sheets.figures import plain_figures
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.edition import Edition, Plan
from kiin.rulebooks.postal_league.table import PLAYING, SANCTIONED, WITHDRAWN, Status
from kiin.rulings import Fact, Refused, Ruling, refusal

_NUMBER = r"0*([1-9][0-9]{0,3})(?:[.,]0+)?(?:st|nd|rd|th)?"
_CLASS = re.compile(rf"(?:第|class|クラス)?{_NUMBER}(?:クラス|class|組)?")
_MEIJIN_CLASS = re.compile("(?:名人|meijin)(?:クラス|class|組)?")
_SEED = re.compile(rf"(?:第|no\.?|#)?{_NUMBER}[位番.]?")
_LEG = re.compile(rf"(?:第|leg)?{_NUMBER}(?:期間|回戦|局目?|leg)?")
_NAMED_LEGS: dict[str, tuple[Plan, int]] = {
    **dict.fromkeys(("前半", "firsthalf", "1sthalf"), ("A", 1)),
    **dict.fromkeys(("後半", "secondhalf", "2ndhalf"), ("A", 2)),
    "前期": ("B", 1),
    **dict.fromkeys(("中期", "middleleg"), ("B", 2)),
    **dict.fromkeys(("後期", "lastleg"), ("B", 3)),
}
_ORDINALS = {"firstleg": "1", "secondleg": "2", "thirdleg": "3"}

# A dash is a blank that was filled in for tidiness. A pause changes no result (16.4), and
# its 一 has become a digit by the time it is looked up.
_STATUSES: dict[str, Status] = {
    **dict.fromkeys(("-", "playing", "参加", "対局中", "なし", "paused", "1時中断"), PLAYING),
    **dict.fromkeys(("withdrawn", "withdrew", "休場", "途中休場"), WITHDRAWN),
    **dict.fromkeys(("sanctioned", "処置"), SANCTIONED),
}
# Here a dash could mean either, so it is a fault.
_ENTERS = {
    **dict.fromkeys(("yes", "y", "true", "参加", "参加する", "継続", "はい", "○", "◯"), True),
    **dict.fromkeys(
        ("no", "n", "false", "不参加", "参加しない", "辞退", "退会", "いいえ", "×", "✕", "x"), False
    ),
}


def parse_class(text: str) -> int:
    compact = _compact(text)
    return 1 if _MEIJIN_CLASS.fullmatch(compact) else _number(_CLASS, compact, "sheet_not_a_class")


def parse_seed(text: str) -> int:
    return _number(_SEED, _compact(text), "sheet_not_a_seed")


def parse_leg(text: str, edition: Edition, plan: Plan) -> int:
    """A leg of the other plan is refused, as the plan decides how many games a withdrawal forfeits."""
    compact = _compact(text)
    if named := _NAMED_LEGS.get(compact.removesuffix("戦")):
        plans, number = [named[0]], named[1]
    else:
        number = _number(_LEG, _ORDINALS.get(compact, compact), "sheet_not_a_leg")
        plans = [each for each, last_days in edition.last_days.items() if number <= len(last_days)]
    if not plans:
        raise refusal("sheet_not_a_leg")
    if plan not in plans:
        facts: dict[str, Fact] = {"plan": plan, "legs": len(edition.last_days[plan]), "other": plans[0]}
        raise Refused(Ruling("sheet_leg_of_other_plan", clauses.LEGS, facts))
    return number


def parse_status(text: str) -> Status:
    status = _STATUSES.get(_compact(text).removesuffix("者"))
    if not status:
        raise refusal("sheet_not_a_status")
    return status


def parse_enters(text: str) -> bool:
    # 〇 is the kanji zero, which is often typed for a circle.
    enters = _ENTERS.get(_compact(text.replace("〇", "○")))
    if enters is None:
        raise refusal("sheet_not_yes_or_no")
    return enters


def _compact(text: str) -> str:
    # A space between two digits stays, so that "1 2" is not read as 12.
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", plain_figures(text))


def _number(pattern: re.Pattern[str], text: str, fault: str) -> int:
    match = pattern.fullmatch(text)
    if not match:
        raise refusal(fault)
    return int(match[1])
