"""Lines of text, as the formats that are made of them read and write them."""

import re

# Anything that some program takes for the end of a line or of the file.
_BREAKING = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029]+")


def split_lines(text: str) -> list[str]:
    """Only at the breaks that an editor counts. Byte order marks and DOS's end mark are dropped."""
    text = text.replace("\ufeff", "").rstrip("\x1a\x00")
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def join_lines(lines: list[str]) -> str:
    """Every writer ends here, so that no name or comment can start a line of its own."""
    return "".join(f"{_BREAKING.sub(' ', line)}\n" for line in lines)
