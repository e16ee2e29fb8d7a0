"""Turning away, as it arrives, the text that a database cannot hold: NUL, and halves of surrogate pairs."""

import re
from collections.abc import Iterable

from kiin.files.text import UNSTORABLE
from kiin.rulings import refusal

_NUL = "\\u0000"
_ESCAPE = re.compile(r"\\u0000|\\.", re.DOTALL)


def require_storable(texts: Iterable[str]) -> None:
    if any(map(UNSTORABLE.search, texts)):
        raise refusal("unstorable_text")


def require_storable_json(source: str | bytes) -> None:
    """The JSON readers themselves refuse a lone surrogate, and a NUL that is not escaped."""
    text = source if isinstance(source, str) else source.decode("latin-1")
    if _NUL in text and _NUL in _ESCAPE.findall(text):
        raise refusal("unstorable_text")
