"""Bytes to text, for every file that Kiin reads."""

import chardet

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "cp932", "euc-jp"]


def decode(data: bytes) -> str:
    """Raises UnicodeDecodeError for bytes that are not text in one of the usual encodings."""
    return data.decode(chardet.detect(data, include_encodings=_ENCODINGS)["encoding"] or "utf-8")
