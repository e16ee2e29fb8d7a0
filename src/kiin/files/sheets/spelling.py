"""The differences in typing that never change what a cell means."""

import re
import unicodedata

_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−ー"), "-")
_KANJI_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789")
_KANJI_TENS = re.compile("([一二三四五六七八九]?)十([一二三四五六七八九]?)")


def fold(text: str) -> str:
    """Lower case, with plain digits, letters, hyphens and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_DASHES).split())


def fold_figures(text: str) -> str:
    """Folded, with kanji numbers below a hundred as digits too: 十五級 is 15級."""
    tens = _KANJI_TENS.sub(lambda match: (match[1] or "1") + (match[2] or "0"), fold(text))
    return tens.translate(_KANJI_DIGITS)
