"""Bytes to text, for every file that Kiin reads."""

import re
from collections.abc import Sequence

# Each candidate added makes a short Japanese file likelier to be mistaken for another language.
JAPANESE = ("cp932", "euc-jp", "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# PostgreSQL holds no NUL, and UTF-8 no half of a surrogate pair.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_EAST_ASIAN_UTF8 = re.compile(rb"[\xe3-\xed][\x80-\xbf]{2}")
_ASCII = bytes(range(128))


def is_mostly_utf8(data: bytes) -> bool:
    """One lost byte makes chardet rule UTF-8 out, and every other encoding would garble the whole text."""
    sample = data[: 1 << 20]
    whole = len(_EAST_ASIAN_UTF8.findall(sample))
    return whole >= 3 and whole * 3 > 0.6 * len(sample.translate(None, _ASCII))


def encoding_of(data: bytes, encodings: Sequence[str] = JAPANESE) -> str:
    """The likeliest of these encodings. The first is the answer where the bytes favour none."""
    # Loading and running chardet takes longer than counting a game. UTF-16 and ISO-2022 are 7-bit too.
    if data and "ascii" in encodings and data.isascii() and b"\0" not in data and b"\x1b" not in data:
        return "ascii"
    import chardet

    found = chardet.detect(
        data, include_encodings=encodings, no_match_encoding=encodings[0], max_bytes=len(data) + 1
    )
    return found["encoding"] or "utf-8"


def decode(data: bytes, encodings: Sequence[str] = JAPANESE) -> str:
    """Raises UnicodeDecodeError for bytes that are not text in one of these encodings."""
    return data.decode(encoding_of(data, encodings))
