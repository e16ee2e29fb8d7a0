"""The first position in a CSA record."""

import re
from collections import Counter

from kiin.games.protocol import SIDES, Side
from kiin.games.shogi.pieces import FILES, FULL_SET, RANKS, SET_SIZE, owned_by, owner, rest_of_set, write_sfen
from kiin.games.shogi.position import ShogiPosition
from kiin.games.shogi.start import EVEN, HANDICAPS, handicap_of, handicap_pieces
from kiin.records.protocol import Unreadable
from kiin.records.shogi.names import (
    CSA_NAMES,
    CSA_SIGNS,
    KINDS_BY_CSA_NAME,
    SIDES_BY_MARK,
    SQUARE_DIGITS,
    SQUARES_BY_DIGITS,
)

_NAME = "|".join(KINDS_BY_CSA_NAME)
_CELL = re.compile(rf"([+-])({_NAME})|\*")
_RANK = re.compile(rf"P([1-9])(?:\s*+(?:{_CELL.pattern})){{9}}\.?")
_PLACED = re.compile(rf"(00|[1-9][1-9])({_NAME}|AL)")
_LIST = re.compile(rf"P([I+-])(?:{_PLACED.pattern}){{0,40}}")


class CsaPosition:
    """Gathers the statements that start with P. Its methods raise Unreadable."""

    def __init__(self) -> None:
        self.line: int | None = None
        self._pieces: dict[str, str] = {}
        self._hands: Counter[str] = Counter()
        self._ranks: set[str] = set()

    def take(self, text: str, line: int) -> None:
        self.line = self.line or line
        if (found := _RANK.fullmatch(text)) and found[1] not in self._ranks:
            self._ranks.add(found[1])
            for file, (sign, name) in zip(FILES, _CELL.findall(text), strict=True):
                if sign:
                    piece = owned_by(SIDES_BY_MARK[sign], KINDS_BY_CSA_NAME[name])
                    self._pieces[SQUARES_BY_DIGITS[file + found[1]]] = piece
            return
        found = _LIST.fullmatch(text)
        if found and found[1] == "I":
            self._pieces = handicap_pieces(EVEN)
        if not found or not all(self._apply(found[1], *each) for each in _PLACED.findall(text)):
            raise Unreadable("bad_csa_position", line, text=text)

    def sfen(self, turn: Side) -> str:
        if 0 < len(self._ranks) < len(RANKS):
            raise Unreadable("bad_diagram", self.line)
        return write_sfen(self._pieces if self.line else handicap_pieces(EVEN), self._hands, turn)

    def _apply(self, sign: str, digits: str, name: str) -> bool:
        """Whether the piece could be taken off (after PI), placed, or put in a hand."""
        square, kind = SQUARES_BY_DIGITS.get(digits, ""), KINDS_BY_CSA_NAME.get(name, "")
        if sign == "I":
            return bool(kind) and self._pieces.pop(square, "").upper() == kind
        side = SIDES_BY_MARK[sign]
        if square:
            is_free = square not in self._pieces
            self._pieces[square] = owned_by(side, kind)
            return is_free and bool(kind)
        self._hands += (
            Counter([owned_by(side, kind)]) if kind else rest_of_set(side, self._pieces, self._hands)
        )
        return self._hands.total() <= SET_SIZE and (not kind or (kind in FULL_SET and kind != "K"))


def write_csa_position(position: ShogiPosition) -> list[str]:
    turn, pieces = CSA_SIGNS[position.turn], position.pieces()
    if handicap := handicap_of(position.sfen):
        even = handicap_pieces(EVEN)
        boxed = [SQUARE_DIGITS[each] + CSA_NAMES[even[each].upper()] for each in HANDICAPS[handicap].split()]
        return [f"PI{''.join(boxed)}", turn]
    ranks = [
        f"P{number}{''.join(_cell(pieces.get(file + rank)) for file in FILES)}"
        for number, rank in enumerate(RANKS, 1)
    ]
    hands = [
        f"P{CSA_SIGNS[side]}{''.join(f'00{CSA_NAMES[kind]}' * count for kind, count in held.items())}"
        for side in SIDES
        if (held := position.captures(side))
    ]
    return [*ranks, *hands, turn]


def _cell(piece: str | None) -> str:
    return CSA_SIGNS[owner(piece)] + CSA_NAMES[piece.upper()] if piece else " * "
