"""Lines of text, as the formats that are made of them read and write them."""

import re
from typing import Final

from kiin.records.protocol import Unreadable

MAX_LINES: Final = 2_000_000

# Anything that some program takes for the end of a line or of the file.
_CONTROLS = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029"
_BREAKING = re.compile(rf"[\n{_CONTROLS}]+")
_CONTROL = re.compile(f"[{_CONTROLS}]")


def split_lines(text: str) -> list[str]:
    """Raises Unreadable."""
    return without_controls(with_plain_breaks(text)).split("\n")


def with_plain_breaks(text: str) -> str:
    """Only the breaks that an editor counts, and no byte order or end marks. Raises Unreadable."""
    text = text.replace("\ufeff", "").rstrip("\x1a\x00")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if len(text) > MAX_LINES and text.count("\n") > MAX_LINES:
        raise Unreadable("too_many_lines", MAX_LINES + 1, most=MAX_LINES)
    return text


def without_controls(text: str) -> str:
    """As a writer would leave it, or what is written could read differently."""
    return _CONTROL.sub(" ", text)


def join_lines(lines: list[str]) -> str:
    """Every writer ends here, so that no name or comment can start a line of its own."""
    return "".join(f"{_BREAKING.sub(' ', line)}\n" for line in lines)
