"""Bytes to text, for every file that Kiin reads."""

import re
from collections.abc import Sequence

import chardet

# Each candidate added makes a short Japanese file likelier to be mistaken for another language.
JAPANESE = ("cp932", "euc-jp", "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# PostgreSQL holds no NUL, and UTF-8 no half of a surrogate pair.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# Bytes that tell no encoding from another. NUL shows UTF-16, and ESC shows ISO-2022.
_PLAIN = bytes(range(1, 128)).replace(b"\x1b", b"")
_TELLING = rb"(?:[\x01-\x1a\x1c-\x7f]*+[\0\x1b\x80-\xff]){0,%d}"


def encoding_of(
    data: bytes, encodings: Sequence[str] = JAPANESE, otherwise: str | None = None, enough: int | None = None
) -> str:
    """The likeliest of these encodings. Where none fits, the answer is `otherwise`, or the first.

    chardet's time grows with what it reads, so it stops after the last telling byte, or after `enough`.
    """
    sample = re.match(_TELLING % enough, data) if enough else None
    telling = sample.end() if sample else len(data.rstrip(_PLAIN))
    # A few bytes more finish the last character or escape.
    most = telling + 8 if telling else 1
    found = chardet.detect(data, include_encodings=encodings, no_match_encoding=None, max_bytes=most)
    return found["encoding"] or otherwise or encodings[0]


def decode(data: bytes, encodings: Sequence[str] = JAPANESE) -> str:
    """Raises UnicodeDecodeError for bytes that are not text in one of these encodings."""
    return data.decode(encoding_of(data, encodings))
