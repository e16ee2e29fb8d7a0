"""What the notations call chu shogi's pieces, squares and handicaps."""

from functools import cache
from itertools import product
from typing import Final

from kiin.games.chushogi.pieces import PROMOTED_AS
from kiin.games.chushogi.set_up import BEGIN, DEFAULT, READY
from kiin.games.chushogi.squares import FILES, RANKS

NUMERALS: Final = (*"一二三四五六七八九十", "十一", "十二")

# Each name in full, and the one character that stands for it.
_OWN_NAMES = {
    **{"P": "歩兵歩", "I": "仲人仲", "L": "香車香", "A": "反車反", "F": "猛豹豹", "C": "銅将銅"},
    **{"S": "銀将銀", "G": "金将金", "E": "醉象象", "T": "盲虎虎", "O": "麒麟麒", "X": "鳳凰鳳"},
    **{"M": "横行横", "V": "竪行竪", "B": "角行角", "R": "飛車飛", "H": "龍馬馬", "D": "龍王龍"},
    **{"Q": "奔王奔", "K": "玉将玉", "N": "獅子獅", "+L": "白駒駒", "+A": "鯨鯢鯨", "+E": "太子太"},
    **{"+T": "飛鹿鹿", "+M": "奔猪猪", "+V": "飛牛牛", "+H": "角鷹鷹", "+D": "飛鷲鷲"},
}
_NAMES = _OWN_NAMES | {kind: _OWN_NAMES[like] for kind, like in PROMOTED_AS.items()}

FULL_NAMES: Final = {kind: name[:2] for kind, name in _NAMES.items()}
SHORT_NAMES: Final = {kind: name[2] for kind, name in _NAMES.items()}
KIF_NAMES: Final = FULL_NAMES | {"+F": "小角", "+G": "金飛車"}
DIAGRAM_NAMES: Final = SHORT_NAMES | {kind: f"成{SHORT_NAMES[kind]}" for kind in PROMOTED_AS} | {"+P": "成歩"}
KINDS_IN_DIAGRAM: Final = {name: kind for kind, name in DIAGRAM_NAMES.items()} | {"王": "K", "と": "+P"}

# Other forms of the same characters.
VARIANTS: Final = str.maketrans("竜酔堅師將", "龍醉竪獅将")

_SPELLINGS = {
    *((name, kind) for names in (FULL_NAMES, SHORT_NAMES, KIF_NAMES) for kind, name in names.items()),
    *KINDS_IN_DIAGRAM.items(),
    ("王将", "K"),
    ("と金", "+P"),
}
# A name may be shared: 獅子 is the lion, and the promoted kirin too.
KINDS_BY_NAME: Final = {
    name: frozenset(kind for each, kind in _SPELLINGS if each == name) for name, _ in _SPELLINGS
}

SET_UP_WORDS: Final = {BEGIN: "並べ替え", READY: "並べ替え終了", DEFAULT: "標準の配置"}
# A pattern for what follows the piece that White leaves out.
LEFT_OUT: Final = "落(?:とし|ち)?"

GAME_NAME: Final = "中将棋"
# These have no set-up moves.
LISHOGI_HANDICAPS: Final = {"2枚王": "二枚王", "2枚獅子": "獅子二", "3枚獅子": "獅子三"}

_WIDE = str.maketrans("123456789", "１２３４５６７８９")


def kif_square(square: str) -> str:
    return square[:-1] + NUMERALS[RANKS.index(square[-1])]


def square_name(square: str) -> str:
    """As it is printed: ７六, but 12六."""
    return kif_square(square).translate(_WIDE) if len(square) == 2 else kif_square(square)


@cache
def squares_by_spelling() -> dict[str, tuple[str, ...]]:
    """In digits or kanji. A few spellings fit two squares: 111 is 1-11 or 11-1."""
    found: dict[str, tuple[str, ...]] = {}
    for file, (number, rank) in product(FILES, enumerate(RANKS, 1)):
        ways = (file, NUMERALS[int(file) - 1]), ("", "-"), (str(number), NUMERALS[number - 1])
        for spelling in map("".join, product(*ways)):
            found[spelling] = (*found.get(spelling, ()), file + rank)
    return found
