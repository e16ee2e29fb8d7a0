"""Ranks as people write them, to their standard spelling."""

import re

from kiin.files.sheets.spelling import fold_figures
from kiin.games.ranks import DAN_NUMERALS
from kiin.rulebooks.ishioto.edition import FIRST_EDITION
from kiin.rulings import refusal

_LOWEST_KYU = 30
_LOWEST_CHUSHOGI_KYU = 10

SHOGI_RANKS = (*(f"{numeral}段" for numeral in DAN_NUMERALS[::-1]), *(f"{kyu}級" for kyu in range(1, 16)))

_GRADE = re.compile(r"(?:アマ)?([1-9][0-9]?)-?(?:(段|d|dan)|級|k|kyu|kyū)")
_OLD_FORMS = str.maketrans("初弐参", "123")


def parse_rank(text: str, lowest_kyu: int = _LOWEST_KYU) -> str:
    """`5級` or `三段`. Raises Refused."""
    match = _GRADE.fullmatch(_compact(text))
    if match and match[2] and int(match[1]) <= len(DAN_NUMERALS):
        return f"{DAN_NUMERALS[int(match[1]) - 1]}段"
    if match and not match[2] and int(match[1]) <= lowest_kyu:
        return f"{match[1]}級"
    raise refusal("sheet_not_a_rank", lowest=f"{lowest_kyu}級")


def parse_go_rank(text: str) -> str:
    """The same, but every kyu under the rank table's last is the foot of the scale."""
    if _compact(text) == FIRST_EDITION.lowest_rank:
        return FIRST_EDITION.lowest_rank
    rank = parse_rank(text)
    return rank if rank.endswith("段") or rank in dict(FIRST_EDITION.ranks) else FIRST_EDITION.lowest_rank


def parse_chushogi_rank(text: str) -> str:
    return parse_rank(text, _LOWEST_CHUSHOGI_KYU)


def _compact(text: str) -> str:
    return fold_figures(text).replace(" ", "").translate(_OLD_FORMS)
