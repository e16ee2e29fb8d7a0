"""What the notations call pieces, squares, sides and handicaps."""

from typing import Final

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.games.shogi.pieces import RANKS, SQUARES
from kiin.games.shogi.start import EVEN

_KINDS = ("P", "L", "N", "S", "G", "B", "R", "K", "+P", "+L", "+N", "+S", "+B", "+R")

DIAGRAM_NAMES: Final = dict(zip(_KINDS, "歩香桂銀金角飛玉と杏圭全馬龍", strict=True))
PIECE_NAMES: Final = DIAGRAM_NAMES | {"+L": "成香", "+N": "成桂", "+S": "成銀"}
KINDS_BY_NAME: Final = {
    **{name: kind for names in (DIAGRAM_NAMES, PIECE_NAMES) for kind, name in names.items()},
    **{"王": "K", "竜": "+R", "と金": "+P", "飛車": "R", "桂馬": "N", "香車": "L"},
}

CSA_NAMES: Final = dict(
    zip(
        _KINDS,
        ("FU", "KY", "KE", "GI", "KI", "KA", "HI", "OU", "TO", "NY", "NK", "NG", "UM", "RY"),
        strict=True,
    )
)
KINDS_BY_CSA_NAME: Final = {name: kind for kind, name in CSA_NAMES.items()}

NUMERALS: Final = "一二三四五六七八九"
WIDE_DIGITS: Final = "１２３４５６７８９"
SQUARE_DIGITS: Final = {square: f"{square[0]}{RANKS.index(square[1]) + 1}" for square in SQUARES}
SQUARES_BY_DIGITS: Final = {digits: square for square, digits in SQUARE_DIGITS.items()}
SQUARE_NAMES: Final = {
    square: WIDE_DIGITS[int(square[0]) - 1] + NUMERALS[RANKS.index(square[1])] for square in SQUARES
}

SIDE_MARKS: Final[dict[Side, str]] = {BLACK: "▲", WHITE: "△"}
CSA_SIGNS: Final[dict[Side, str]] = {BLACK: "+", WHITE: "-"}
SIDES_BY_MARK: Final[dict[str, Side]] = {**dict.fromkeys("▲▼☗+", BLACK), **dict.fromkeys("△▽☖-", WHITE)}

EVEN_SEATS: Final[dict[Side, str]] = {BLACK: "先手", WHITE: "後手"}
HANDICAP_SEATS: Final[dict[Side, str]] = {BLACK: "下手", WHITE: "上手"}
SIDES_BY_SEAT: Final = {seat: side for seats in (EVEN_SEATS, HANDICAP_SEATS) for side, seat in seats.items()}

HANDICAP_NAMES: Final = {
    EVEN: "平手",
    "lance": "香落ち",
    "right-lance": "右香落ち",
    "bishop": "角落ち",
    "rook": "飛車落ち",
    "rook-lance": "飛香落ち",
    "two-piece": "二枚落ち",
    "three-piece": "三枚落ち",
    "four-piece": "四枚落ち",
    "five-piece": "五枚落ち",
    "left-five-piece": "左五枚落ち",
    "six-piece": "六枚落ち",
    "left-seven-piece": "左七枚落ち",
    "right-seven-piece": "右七枚落ち",
    "eight-piece": "八枚落ち",
    "ten-piece": "十枚落ち",
}
