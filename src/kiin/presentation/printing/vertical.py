"""Vertical writing (縦書き)."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

from kiin.presentation.printing import typeface
from kiin.presentation.printing.paper import Box, Paper

_TURNED = frozenset("ーｰ〜～－―…‥＝：（）「」『』【】〔〕〈〉《》［］｛｝")
# In a column these sit towards the top right of their square, by this share of it.
_NUDGES = {
    **dict.fromkeys("ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ", 0.11),
    **dict.fromkeys("、。，．", 0.6),
}
_SMALLEST_IN_ONE_COLUMN = 0.6


class _Piece(NamedTuple):
    """`length` is a multiple of the type's size."""

    text: str
    is_sideways: bool
    length: float


def length(text: str, spacing: float) -> float:
    """How far down the text runs, as a multiple of its size."""
    return sum(piece.length + spacing for piece in _pieces(text)) - spacing


def write_column(paper: Paper, middle: float, top: float, text: str, size: float, spacing: float) -> None:
    for piece in _pieces(text):
        if piece.is_sideways:
            paper.put_sideways((middle - size / 2, top), piece.text, size)
        elif piece.text != " ":
            nudge = size * _NUDGES.get(piece.text, 0)
            paper.put((middle - typeface.width(piece.text, size) / 2 + nudge, top - nudge), piece.text, size)
        top += size * (piece.length + spacing)


def write_to_foot(paper: Paper, box: Box, text: str, size: float, spacing: float) -> None:
    """Ending at the foot of the box. What is too long is set smaller, and then in two columns."""
    columns = [text]
    if size * _SMALLEST_IN_ONE_COLUMN * length(text, spacing) > box.height:
        columns, spacing = _halves(text), 0
        size = min(size, box.width / (2 * typeface.LEADING))
    size = min(size, *(box.height / max(1, length(column, spacing)) for column in columns))
    for number, column in enumerate(columns):
        middle = box.left + box.width / 2 + ((len(columns) - 1) / 2 - number) * size * typeface.LEADING
        write_column(
            paper, middle, box.top + box.height - size * length(column, spacing), column, size, spacing
        )


def _halves(text: str) -> list[str]:
    """Parted after a space or hyphen if there is one near the middle."""
    letters = typeface.letters(text)
    middle = (len(letters) + 1) // 2
    spaces = [
        place
        for place, letter in enumerate(letters, 1)
        if letter in (" ", "-") and abs(place - middle) < middle / 2
    ]
    cut = min(spaces, key=lambda place: abs(place - middle), default=middle)
    return ["".join(letters[:cut]).strip(), "".join(letters[cut:])]


def _pieces(text: str) -> list[_Piece]:
    """Kanji and kana stand upright, each in a square. A run of Latin letters lies on its side."""
    pieces = []
    for is_latin, group in groupby(typeface.letters(text), _is_latin):
        letters = list(group)
        if not is_latin:
            pieces += [_Piece(letter, letter in _TURNED, 1) for letter in letters]
            continue
        run = "".join(letters)
        space = [_Piece(" ", False, 0.4)]
        pieces += space * run.startswith(" ")
        if word := run.strip():
            pieces += [_Piece(word, True, typeface.width(word, 1)), *space * run.endswith(" ")]
    return pieces


def _is_latin(letter: str) -> bool:
    return unicodedata.east_asian_width(letter[0]) not in "WF" and letter < "\u2100"
