"""Classes and seeds as a league's secretary writes them."""

import re

from kiin.files.sheets.figures import plain_figures
from kiin.rulings import refusal

_NUMBER = r"0*([1-9][0-9]{0,3})(?:[.,]0+)?(?:st|nd|rd|th)?"
_CLASS = re.compile(rf"(?:第|class|クラス)?{_NUMBER}(?:クラス|class|組)?")
_MEIJIN_CLASS = re.compile("(?:名人|meijin)(?:クラス|class|組)?")
_SEED = re.compile(rf"(?:第|no\.?|#)?{_NUMBER}[位番.]?")


def parse_class(text: str) -> int:
    compact = _compact(text)
    return 1 if _MEIJIN_CLASS.fullmatch(compact) else _number(_CLASS, compact, "sheet_not_a_class")


def parse_seed(text: str) -> int:
    return _number(_SEED, _compact(text), "sheet_not_a_seed")


def _compact(text: str) -> str:
    # A space between two digits stays, so that "1 2" is not read as 12.
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", plain_figures(text))


def _number(pattern: re.Pattern[str], text: str, fault: str) -> int:
    match = pattern.fullmatch(text)
    if not match:
        raise refusal(fault)
    return int(match[1])
