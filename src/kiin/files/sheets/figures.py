"""Ratings, stones and komi as people write them. Whether the book allows them is decided elsewhere."""

import re

from kiin.files.sheets.spelling import fold_figures
from kiin.rulings import refusal

_HIGHEST_RATING = 9999

# Three digits after a separator are thousands, whichever it is, since a rating has no fraction.
_RATING = re.compile(r"([1-9][,.' ]?[0-9]{3}|[0-9]{1,3})(?:[.,]00?)? ?点?")
_STONES = re.compile(r"([0-9]{1,2})(?:[.,]00?)?(子局?|stones?)?")
_NAMED_STONES = {"互先": 0, "互": 0, "even": 0, "先": 1, "定先": 1, "先番": 1, "sen": 1}
_KOMI = re.compile(
    r"(?:(?P<reverse>逆コミ|逆|reverse|[-▲△])|コミ|\+)?"
    r"(?:(?P<whole>[0-9]{1,3})(?:[.,](?P<fraction>[0-9]{1,2})目?|(?P<half>目半)|目)?|半目)"
)
_NO_KOMI = ("なし", "無し", "コミなし", "コミ無し", "none")
_SCIENTIFIC = re.compile(r"-?[0-9](?:\.[0-9]+)?e[+-]?[0-9]{1,2}")


def parse_rating(text: str) -> int:
    match = _RATING.fullmatch(plain_figures(text))
    if not match:
        raise refusal("sheet_not_a_rating", most=_HIGHEST_RATING)
    return int(re.sub("[^0-9]", "", match[1]))


def parse_stones(text: str) -> int:
    """0 for an even game and 1 for 先."""
    compact = plain_figures(text).replace(" ", "")
    if compact in _NAMED_STONES:
        return _NAMED_STONES[compact]
    match = _STONES.fullmatch(compact)
    if not match:
        raise refusal("sheet_not_stones")
    return int(match[1])


def parse_komi(text: str) -> float:
    """Negative for reverse komi."""
    compact = plain_figures(text).replace(" ", "")
    if compact in _NO_KOMI:
        return 0
    match = _KOMI.fullmatch(compact)
    if not match:
        raise refusal("sheet_not_komi")
    has_half = match["half"] or not match["whole"]
    size = float(f"{match['whole'] or 0}.{5 if has_half else match['fraction'] or 0}")
    komi = -size if match["reverse"] else size
    return int(komi) if komi.is_integer() else komi


def plain_figures(text: str) -> str:
    folded = fold_figures(text)
    return f"{float(folded):.15g}" if _SCIENTIFIC.fullmatch(folded) else folded
