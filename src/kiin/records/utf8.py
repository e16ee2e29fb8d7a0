"""Knowing UTF-8 that has lost a byte, which chardet rules out, and any other encoding would garble."""

import re

_EAST_ASIAN = re.compile(rb"[\xe3-\xed][\x80-\xbf]{2}")
_ASCII = bytes(range(128))


def is_mostly_utf8(sample: bytes) -> bool:
    whole = len(_EAST_ASIAN.findall(sample))
    return whole >= 3 and whole * 3 > 0.6 * len(sample.translate(None, _ASCII))
