"""The one typeface, Noto Serif JP: what it can print, and how text is fitted to a space."""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pylopdf import Font

# The mark that Japanese printers set where they have no type for a character.
STAND_IN = "〓"
# From the top of a kanji down to its baseline, as a share of the size.
ASCENT = 0.88
LEADING = 1.2

_SELECTORS = "\ufe00-\ufe0f\U000e0100-\U000e01ef"
_SELECTOR = re.compile(f"[{_SELECTORS}]")
_LETTER = f".[{_SELECTORS}\u0300-\u036f\u3099\u309a]*"
_UNBROKEN = re.compile(f"(?:[!-,.-~\u00a1-\u036f]+-?|{_LETTER})[、。）」ー]* ?")
_SMALLEST_ON_ONE_LINE = 0.75


@cache
def font() -> "Font":
    from pylopdf import Font

    return Font(language="ja", is_serif=True)


def letters(text: str) -> list[str]:
    """Each character with the accents and the variation selector that belong to it."""
    return re.findall(_LETTER, " ".join(text.split()))


def printable(text: str) -> tuple[str, list[str]]:
    """The text on one line with a stand-in for each letter that the font lacks, and those letters."""
    forms = [(letter, _form(letter)) for letter in letters(text)]
    return "".join(form or STAND_IN for _, form in forms), [letter for letter, form in forms if not form]


def width(text: str, size: float) -> float:
    return font().text_length(printable(text)[0], size)


def wrapped(text: str, size: float, room: float) -> list[str]:
    """Lines break between words or kanji, and inside a word only if it is longer than a line."""
    lines = [""]
    for word in _UNBROKEN.findall(" ".join(text.split())):
        for piece in [word] if width(word, size) <= room else re.findall(_LETTER, word):
            if lines[-1] and width(lines[-1] + piece, size) > room:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]


def fitted(text: str, size: float, room: float, height: float) -> tuple[list[str], float]:
    """The lines and the size at which all of the text fits. A little too long, it stays on one line."""
    share = room / max(width(text, size), room)
    if share >= _SMALLEST_ON_ONE_LINE:
        return [text], size * share
    size *= _SMALLEST_ON_ONE_LINE
    while len(lines := wrapped(text, size, room)) * size * LEADING > height:
        size *= 0.95
    return lines, size


def _form(letter: str) -> str | None:
    # Composing comes second, as it would turn a family's own form of a kanji into the common one.
    for form in (letter, unicodedata.normalize("NFC", letter), unicodedata.normalize("NFKD", letter)):
        if all(map(font().has_glyph, form[0] + _SELECTOR.sub("", form[1:]))):
            return form
    return None
