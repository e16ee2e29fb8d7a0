"""Text that a spreadsheet would run as a formula is written after an apostrophe, and read without it."""

import re

_FORMULA = re.compile(r"'*\s*[-=+@＝＋－＠]")


def escaped(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unescaped(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
