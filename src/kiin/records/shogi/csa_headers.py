"""CSA's `$` headers, and the names that the record model, like KIF, gives them."""

import re

_KIF_KEYS = {
    "EVENT": "棋戦",
    "SITE": "場所",
    "START_TIME": "開始日時",
    "END_TIME": "終了日時",
    "TIME_LIMIT": "持ち時間",
    "OPENING": "戦型",
    "NOTE": "備考",
}
_CSA_KEYS = {kif: csa for csa, kif in _KIF_KEYS.items()} | {"対局日": "START_TIME"}
_CSA_KEY = re.compile(r"[A-Z][A-Z0-9_]*+[+-]?")
_MOMENT = re.compile(r"(\d{4}/\d\d/\d\d)(?:\(.\))?(?: (\d\d:\d\d)(:\d\d)?)?")
_TIME_LIMIT = re.compile(r"\d\d+:\d\d\+\d\d+")

HEADER = re.compile(rf"\$({_CSA_KEY.pattern}):(.*)")


def header_key(csa_key: str) -> str:
    return _KIF_KEYS.get(csa_key, csa_key)


def csa_header(key: str, value: str) -> str | None:
    """None if CSA has no such header, or fixes a form for its value that this one lacks."""
    key = _CSA_KEYS.get(key, key)
    if key in ("START_TIME", "END_TIME"):
        if not (moment := _MOMENT.fullmatch(value)):
            return None
        value = f"{moment[1]} {moment[2]}{moment[3] or ':00'}" if moment[2] else moment[1]
    if not _CSA_KEY.fullmatch(key) or (key == "TIME_LIMIT" and not _TIME_LIMIT.fullmatch(value)):
        return None
    return f"${key}:{value}"
