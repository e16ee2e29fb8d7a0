"""Bytes to text, for every file that Kiin reads."""

from collections.abc import Sequence

import chardet

# Each candidate added makes a short Japanese file likelier to be mistaken for another language.
JAPANESE = ("cp932", "euc-jp", "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")


def encoding_of(data: bytes, encodings: Sequence[str] = JAPANESE) -> str:
    """The likeliest of these encodings. The first is the answer where the bytes favour none."""
    found = chardet.detect(
        data, include_encodings=encodings, no_match_encoding=encodings[0], max_bytes=len(data) + 1
    )
    return found["encoding"] or "utf-8"


def decode(data: bytes, encodings: Sequence[str] = JAPANESE) -> str:
    """Raises UnicodeDecodeError for bytes that are not text in one of these encodings."""
    return data.decode(encoding_of(data, encodings))
