"""What a move's text says, in any notation, before a board has given it a meaning."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from kiin.games.protocol import Side
from kiin.games.shogi.line import Stated, stated
from kiin.games.shogi.pieces import DROPPABLE
from kiin.records.shogi.names import (
    KINDS_BY_CSA_NAME,
    KINDS_BY_NAME,
    NUMERALS,
    SIDES_BY_MARK,
    SIDES_BY_SEAT,
    SQUARES_BY_DIGITS,
)

PLACE = "(?P<place>[右左]|直ぐ?)?"
MOTION = "(?P<motion>上が?る|引く|寄る|[上引寄行入])?"
PROMOTION = "(?:(?P<stays>不成|生|成らず|ならず)|(?P<promotes>成[るり]?|な[るり]))?"

_LONGEST = 40
_DIGITS = str.maketrans(NUMERALS, "123456789")
_SQUARE = "[1-9][1-9]"
_MARK = "(?P<mark>[▲▼☗△▽☖])?"
_JAPANESE = re.compile(
    rf"{_MARK}(?P<same>[同仝](?:じく)?)?(?P<target>{_SQUARE})?(?P<same_after>[同仝])?"
    rf"(?P<piece>{'|'.join(KINDS_BY_NAME)}){PLACE}{MOTION}"
    rf"(?:(?P<drop>打[つち]?(?:\(00\))?)|{PROMOTION}"
    rf"(?:\((?P<origin>{_SQUARE})\))?)"
)
_CSA = re.compile(rf"([+-]?)(00|{_SQUARE})({_SQUARE})({'|'.join(KINDS_BY_CSA_NAME)})")
_USI = re.compile(rf"{_MARK}(?:([1-9][a-i])([1-9][a-i])(\+?)|([rbgsnlp])\*([1-9][a-i]))")
_MOTIONS = {"行": "上", "入": "上"}

_FIGURE = f"[1-9{NUMERALS}]"
_SQUARE_LIKE = rf"(?<![0-9]){_FIGURE}[ の-]?{_FIGURE}"
_PIECE_LIKE = "|".join(sorted(KINDS_BY_NAME, key=len, reverse=True))
# Wider than what can be read, so that a slip such as ７六 or P-7f is queried and not passed on as chat.
MOVE_LIKE: Final = (
    rf"(?:[同仝](?:じく)? {{0,2}}(?:{_SQUARE_LIKE})?|{_SQUARE_LIKE} ?[同仝]?) ?(?:{_PIECE_LIKE})(?![曜額])"
    r"(?: ?(?:[右左]|直ぐ?))?(?: ?(?:上が?る|引く|寄る|[上引寄行入]))?"
    r"(?: ?(?:打[つち]?|不成|成らず|ならず|生|成[るり]?|な[るり]))?(?: ?\([0-9]{2}\))?"
    rf"|(?<![0-9])[1-9][{NUMERALS}]"
    r"|(?<![A-Za-z0-9])(?:(?i:[1-9][a-i][1-9][a-i]\+?|[rbgsnlpk][*x-][1-9][a-i1-9]\+?)"
    rf"|[+-]?[0-9]{{4}}(?:{'|'.join(KINDS_BY_CSA_NAME)}))(?![A-Za-z0-9])"
)
SIDE_MARKS: Final = (*(each for each in SIDES_BY_MARK.items() if each[0] not in "+-"), *SIDES_BY_SEAT.items())


class Written(Struct, frozen=True, gc=False):
    """Each field is empty where the text leaves it unsaid."""

    text: str
    side: Side | None = None
    target: str | None = None
    is_recapture: bool = False  # 同
    kind: str | None = None
    kind_after: str | None = None  # CSA shows promotion by naming the piece as it lands
    origin: str | None = None
    is_drop: bool = False
    promotes: bool | None = None
    place: str = ""  # 右, 左 or 直
    motion: str = ""  # 上, 引 or 寄
    is_pass: bool = False
    stated: Stated | None = None  # the same for quick replay, where the text needs no board to settle it


Parser = Callable[[str], Written | None]


def motion_of(word: str) -> str:
    return _MOTIONS.get(word, word[:1])


def parse_written(text: str) -> Written | None:
    """None if the text is not exactly one move. Width, case and spaces do not matter."""
    return parse_short(text) if len(text) <= _LONGEST else None


# Games are made of a few thousand different moves.
@lru_cache(maxsize=1 << 15)
def parse_short(text: str) -> Written | None:
    """The same for a text that is known to be short, as it is kept."""
    plain = "".join(unicodedata.normalize("NFKC", text).split())
    if found := _JAPANESE.fullmatch(plain.translate(_DIGITS)):
        written = _japanese(text, found)
        return written and _with_stated(written)
    if found := _USI.fullmatch(plain.lower()):
        return _with_stated(_usi(text, found))
    if found := _CSA.fullmatch(plain.upper()):
        return _with_stated(_csa(text, found))
    if plain.lstrip("▲▼☗△▽☖").lower() in ("パス", "pass"):
        return Written(text, is_pass=True)
    return None


def _japanese(text: str, found: re.Match[str]) -> Written | None:
    mark, same, target, same_after, piece, place, motion, drop, stays, promotes, origin = found.groups("")
    if not (target or same or same_after) or (drop and (place or motion)):
        return None
    return Written(
        text,
        SIDES_BY_MARK.get(mark),
        SQUARES_BY_DIGITS.get(target),
        is_recapture=bool(same or same_after),
        kind=KINDS_BY_NAME[piece],
        origin=SQUARES_BY_DIGITS.get(origin),
        is_drop=bool(drop),
        promotes=bool(promotes) if promotes or stays else None,
        place=place[:1],
        motion=motion_of(motion),
    )


def _usi(text: str, found: re.Match[str]) -> Written:
    mark, origin, target, plus, dropped, dropped_on = found.groups("")
    if dropped:
        return Written(text, SIDES_BY_MARK.get(mark), dropped_on, kind=dropped.upper(), is_drop=True)
    return Written(text, SIDES_BY_MARK.get(mark), target, origin=origin, promotes=bool(plus))


def _csa(text: str, found: re.Match[str]) -> Written:
    sign, origin, target, name = found.groups()
    side, square, kind = SIDES_BY_MARK.get(sign), SQUARES_BY_DIGITS[target], KINDS_BY_CSA_NAME[name]
    if origin == "00":
        return Written(text, side, square, kind=kind, is_drop=True)
    return Written(text, side, square, kind_after=kind, origin=SQUARES_BY_DIGITS[origin])


def _with_stated(written: Written) -> Written:
    origin, target, kind = written.origin, written.target, written.kind or written.kind_after
    if written.is_recapture or origin == target or not (origin or (written.is_drop and kind in DROPPABLE)):
        return written
    usi = f"{origin}{target}{'+' if written.promotes else ''}" if origin else f"{kind}*{target}"
    return replace(written, stated=stated(usi, written.side, kind))
