"""What a chu shogi move's text says, before a board has given it a meaning."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from kiin.games.chushogi.moves import USI
from kiin.records.chushogi.names import KINDS_BY_NAME, VARIANTS, squares_by_spelling
from kiin.records.shogi.names import SIDES_BY_MARK
from kiin.records.shogi.written import MOTION, PLACE, PROMOTION, Written, motion_of

# Joins the two lines that KIF gives to a move of two steps.
THEN: Final = " → "
# Stands for the square where the last move ended.
SAME: Final = "同"

_LONGEST = 60
_SQUARE = "[-0-9一二三四五六七八九十]{2,5}"
_SQUARE_OR_SAME = f"(?:[同仝](?:じく)?|{_SQUARE})"
_PIECE = "|".join(sorted(KINDS_BY_NAME, key=len, reverse=True))
_JAPANESE = re.compile(
    rf"(?:(?P<via>{_SQUARE_OR_SAME})[・,、→])?(?P<target>{_SQUARE_OR_SAME})?(?P<piece>{_PIECE})?"
    rf"{PLACE}{MOTION}{PROMOTION}(?:まで)?(?:\(?(?:(?P<igui>居[喰食]い?)|(?P<jitto>じっと))\)?)?(?:まで)?"
    rf"(?:\(←?(?P<origin>{_SQUARE})\))?"
)


class ChuWritten(Written, frozen=True, gc=False):
    """Each place holds every square that its text can mean. `usi` is set where the text is just that."""

    usi: str = ""
    kinds: frozenset[str] = frozenset()
    origins: tuple[str, ...] = ()
    vias: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    is_igui: bool = False
    is_pass: bool = False
    second: "ChuWritten | None" = None  # where each step is written as a move


@lru_cache(maxsize=1 << 16)
def parse_written(text: str) -> ChuWritten | None:
    """None if the text is not exactly one move. Width, case and spaces do not matter."""
    if USI.fullmatch(text):
        return ChuWritten(text, usi=text)
    if len(text) > _LONGEST:
        return None
    first, _, second = text.partition(THEN)
    steps = _parse_one(first), _parse_one(second)
    if steps[0] and steps[1] and steps[0].origins:
        return replace(steps[0], text=text, second=steps[1])
    return _parse_one(text)


def _parse_one(text: str) -> ChuWritten | None:
    plain = "".join(unicodedata.normalize("NFKC", text).split()).translate(VARIANTS).lower()
    side = None if plain[:1] in "+-" else SIDES_BY_MARK.get(plain[0])
    plain = plain[1:] if side else plain
    if USI.fullmatch(plain):
        return ChuWritten(text, side, usi=plain)
    found = _JAPANESE.fullmatch(plain)
    if found is None:
        return None
    said = found.groupdict("")
    origins, vias, targets = places = [_squares(said[name]) for name in ("origin", "via", "target")]
    is_complete = (said["piece"] and targets) or said["igui"] or said["jitto"]
    if not is_complete or sum(map(bool, places)) < sum(map(bool, found.group("origin", "via", "target"))):
        return None
    return ChuWritten(
        text,
        side,
        promotes=bool(said["promotes"]) if said["promotes"] or said["stays"] else None,
        place=said["place"][:1],
        motion=motion_of(said["motion"]),
        kinds=KINDS_BY_NAME.get(said["piece"], frozenset()),
        origins=origins,
        vias=vias,
        targets=targets,
        is_igui=bool(said["igui"]),
        is_pass=bool(said["jitto"]),
    )


def _squares(text: str) -> tuple[str, ...]:
    return (SAME,) if text.startswith(("同", "仝")) else squares_by_spelling().get(text, ())
