"""Go moves as people write them: Q16, or 16の四 counted from the top left."""

import re
import unicodedata
from typing import Final

from kiin.games.go.position import PASS, GoPosition
from kiin.games.protocol import BLACK, WHITE, Side, UnreadableMove

_NUMERALS = "一二三四五六七八九"
_KANJI = f"(?:二?十[{_NUMERALS}]?|[{_NUMERALS}])"
_NUMBER = rf"(?:[0-9]{{1,2}}|{_KANJI})"
# Two figures with a dash are more often a date or a score.
_COUNTED = rf"{_NUMBER} ?[のノ] ?{_NUMBER}|[0-9]{{1,2}} ?[-‐−ー―・]? ?{_KANJI}"
_PARTS = re.compile(rf"({_NUMBER})\W*[のノー]? ?({_NUMBER})")

MOVE_LIKE: Final = (
    rf"(?<![0-9十{_NUMERALS}])(?:{_COUNTED})(?![0-9])"
    r"|(?<![A-Za-z0-9@/_])(?:[A-Za-z]-?[0-9]{1,2}(?![A-Za-z0-9@])"
    r"|(?i:pass(?![a-z]| (?!then|please|if)[a-z])))"
    r"|(?<![ァ-ー])(?:パス|ﾊﾟｽ)(?![ァ-ヶー])"
)
SIDE_MARKS: Final[tuple[tuple[str, Side], ...]] = (
    *((mark, BLACK) for mark in ("黒", "●", "▲", "black")),
    *((mark, WHITE) for mark in ("白", "○", "◯", "△", "white")),
)


def read_move(position: GoPosition, text: str) -> str:
    """The referee's spelling of a point, which may yet be illegal. Raises UnreadableMove."""
    plain = unicodedata.normalize("NFKC", text).strip()
    if plain == "パス":
        return PASS
    if re.fullmatch(_COUNTED, plain) and (parts := _PARTS.fullmatch(plain)):
        grid, column, row = position.grid, _value(parts[1]), _value(parts[2])
        if not (1 <= column <= grid.width and 1 <= row <= grid.height):
            raise UnreadableMove("not_a_point", text)
        return grid.names[grid.point(column - 1, row - 1)]
    return position.parse_move(re.sub(r"^([A-Za-z])-(?=\d)", r"\1", plain))


def names_last(after: GoPosition, move: str, text: str) -> bool:
    try:
        return read_move(after, text) == move
    except UnreadableMove:
        return False


def _value(number: str) -> int:
    if number.isascii():
        return int(number)
    tens, ten, units = number.rpartition("十")
    return (20 if tens else 10 if ten else 0) + (_NUMERALS.index(units) + 1 if units else 0)
