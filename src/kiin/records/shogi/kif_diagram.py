"""The board diagram that KIF and KI2 share."""

import re
from collections import Counter

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.games.shogi.pieces import FILES, FULL_SET, RANKS, SET_SIZE, owned_by, owner, rest_of_set, write_sfen
from kiin.games.shogi.position import ShogiPosition
from kiin.games.shogi.start import EVEN, handicap_pieces, handicap_sfen
from kiin.records.protocol import Unreadable
from kiin.records.shogi.names import DIAGRAM_NAMES, KINDS_BY_NAME, NUMERALS, WIDE_DIGITS
from kiin.records.shogi.record import LinePosition

_BORDER = f"+{'-' * 27}+"
_CELL = re.compile(r"([vVｖ]?)(成[香桂銀]|.)")
_COUNTS = {
    **{name: count for count, name in enumerate((*NUMERALS, "十", *(f"十{each}" for each in NUMERALS)), 1)},
    **{str(count): count for count in range(1, 20)},
    "": 1,
}
_COUNT_NAMES = {count: name for name, count in _COUNTS.items() if not name.isdecimal()}
_HELD = re.compile(rf"(.)([{NUMERALS}十0-9]*)")
_NARROW = str.maketrans(f"０{WIDE_DIGITS}", "0123456789", " \t　\xa0、,枚")


class Diagram:
    """Gathers a diagram's lines as they come. Its methods raise Unreadable."""

    def __init__(self) -> None:
        self.line: int | None = None  # of the first rank
        self.turn: Side | None = None
        self.moves_before = 0
        self.is_handicap = False
        self.hands: Counter[str] = Counter()
        self._pieces: dict[str, str] = {}
        self._ranks = 0
        self._holds_rest: Side | None = None

    def add_rank(self, text: str, line: int) -> None:
        self.line = self.line or line
        cells = _CELL.findall(text.split("|")[1].translate(_NARROW))
        if len(cells) != len(FILES) or self._ranks == len(RANKS):
            raise Unreadable("bad_diagram", line)
        for file, (mark, name) in zip(FILES, cells, strict=True):
            if name in KINDS_BY_NAME:
                self._pieces[file + RANKS[self._ranks]] = owned_by(
                    WHITE if mark else BLACK, KINDS_BY_NAME[name]
                )
            elif name not in "・･":
                raise Unreadable("bad_diagram", line)
        self._ranks += 1

    def add_hand(self, side: Side, text: str, line: int) -> None:
        if text.startswith("残"):
            self._holds_rest = side
            return
        listed = text.translate(_NARROW).removeprefix("なし").removeprefix("無し")
        for name, count in (found.groups() for found in _HELD.finditer(listed)):
            kind = KINDS_BY_NAME.get(name, "")
            if kind not in FULL_SET or kind == "K" or count not in _COUNTS or self.hands.total() > SET_SIZE:
                raise Unreadable("bad_hand", line, text=text)
            self.hands[owned_by(side, kind)] += _COUNTS[count]

    def sfen(self, handicap: str) -> str:
        """With no ranks, the board is the handicap's."""
        if 0 < self._ranks < len(RANKS):
            raise Unreadable("bad_diagram", self.line)
        if not (self._ranks or self.hands or self._holds_rest or self.turn or self.moves_before):
            return handicap_sfen(handicap)
        pieces, hands = self._pieces if self._ranks else handicap_pieces(handicap), self.hands
        if self._holds_rest:
            hands += rest_of_set(self._holds_rest, pieces, hands)
        usual_turn: Side = WHITE if handicap != EVEN or (self.is_handicap and self._ranks) else BLACK
        return write_sfen(pieces, hands, self.turn or usual_turn, self.moves_before + 1)


def write_diagram(position: ShogiPosition, seats: dict[Side, str]) -> list[str]:
    pieces = position.pieces()
    ranks = [
        f"|{''.join(_cell(pieces.get(file + rank)) for file in FILES)}|{numeral}"
        for rank, numeral in zip(RANKS, NUMERALS, strict=True)
    ]
    return [
        f"{seats[WHITE]}の持駒：{_hand(position, WHITE)}",
        f"  {' '.join(reversed(WIDE_DIGITS))}",
        _BORDER,
        *ranks,
        _BORDER,
        f"{seats[BLACK]}の持駒：{_hand(position, BLACK)}",
        *diagram_footer(position, seats),
    ]


def diagram_footer(position: LinePosition, seats: dict[Side, str]) -> list[str]:
    return [
        *([f"手数＝{position.number - 1}"] if position.number > 1 else []),
        *([f"{seats[WHITE]}番"] if position.turn == WHITE else []),
    ]


def _cell(piece: str | None) -> str:
    if piece is None:
        return " ・"
    return (" " if owner(piece) == BLACK else "v") + DIAGRAM_NAMES[piece.upper()]


def _hand(position: ShogiPosition, side: Side) -> str:
    held = position.captures(side)
    return "　".join(DIAGRAM_NAMES[kind] + _COUNT_NAMES[count] for kind, count in held.items()) or "なし"
