"""Text from a sheet, made fit for a terminal."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_ACTING_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})


def visible(text: str) -> str:
    """With escapes in place of the characters that would move the cursor, reorder the line or not show."""
    if text.isprintable():
        return text
    return "".join(
        ascii(character)[1:-1] if unicodedata.category(character) in _ACTING_CATEGORIES else character
        for character in text
    )


def aligned(rows: Sequence[Sequence[str]], alignment: str) -> list[str]:
    """The lines of a table whose first row is its header. `alignment` has `<` or `>` for each column."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in (rows[0], ["-" * width for width in widths], *rows[1:]):
        cells = []
        for cell, width, side in zip(row, widths, alignment, strict=True):
            padding = " " * (width - _width(cell))
            cells.append(cell + padding if side == "<" else padding + cell)
        lines.append("  ".join(cells).rstrip())
    return lines


@lru_cache(maxsize=65536)
def _width(text: str) -> int:
    """A terminal gives two columns to a kanji and none to a combining mark."""
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me")
    )
