"""What comes before the moves in KIF and KI2: headers, the handicap and a diagram."""

import re
from collections.abc import Iterable

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.games.shogi.start import EVEN
from kiin.records.protocol import Unreadable
from kiin.records.shogi.kif_diagram import Diagram
from kiin.records.shogi.names import HANDICAP_NAMES, HANDICAP_SEATS, NUMERALS, SIDES_BY_SEAT, WIDE_DIGITS

_SEAT = f"({'|'.join(SIDES_BY_SEAT)})"
_FIELD = re.compile(r"(?!\d)([^：:]++)[：:](.*)")
_HAND = re.compile(r"([^：:]{0,12}?)の?持ち?駒(?:\s*+[：:]|\s|$)(.*)")
# In a problem, an unnamed hand is the attacker's.
_HOLDERS: dict[str, Side] = SIDES_BY_SEAT | {"": BLACK, "攻方": BLACK, "玉方": WHITE, "受方": WHITE}
_TURN = re.compile(rf"(?:手番\s*+[：:]\s*+{_SEAT}番?|{_SEAT}番)")
_MOVES_BEFORE = re.compile(r"手数[＝=]\s*+(\d{1,4})(?!\d)")
_FRAME = re.compile(r"\+-++\+|[9９](?:\s*+\d){8}|手数--.*")
_HANDICAPS = {name.removesuffix("ち"): handicap for handicap, name in HANDICAP_NAMES.items()} | {
    "飛落": "rook",
    "10枚落": "ten-piece",
}
_IN_KANJI = str.maketrans(f"23456789{WIDE_DIGITS[1:]}１０", f"{NUMERALS[1:] * 2}10")
_ASIDE = re.compile(r"\s?[(（]")


class Head:
    """Gathers these lines as they come. Its methods raise Unreadable."""

    def __init__(self) -> None:
        self.names: dict[Side, str] = {}
        self.headers: list[tuple[str, str]] = []
        self.diagram = Diagram()
        self._handicap = HANDICAP_NAMES[EVEN]
        self._handicap_line: int | None = None
        self._is_closed = False
        self.is_shogi = False  # other headers alone could be any text with a colon

    def take(self, text: str, line: int) -> bool:
        """Whether the line is one of these."""
        if text[0] in "|｜":
            self.diagram.add_rank(text.replace("｜", "|"), line)
        elif found := _TURN.fullmatch(text):
            self.diagram.turn = SIDES_BY_SEAT[found[1] or found[2]]
        elif found := _MOVES_BEFORE.match(text):
            self.diagram.moves_before = int(found[1])
        elif _FRAME.fullmatch(text):
            pass
        elif found := _HAND.fullmatch(text):
            if found[1] not in _HOLDERS:
                raise Unreadable("bad_hand", line, text=text)
            self.diagram.add_hand(_HOLDERS[found[1]], found[2].strip(), line)
            self.diagram.is_handicap = found[1] in HANDICAP_SEATS.values()
        elif not (found := _FIELD.fullmatch(text)):
            return False
        elif (key := found[1].strip()) in ("手合割", "手合"):
            self._handicap, self._handicap_line = found[2].strip() or self._handicap, line
        elif key in SIDES_BY_SEAT:
            self.names |= {SIDES_BY_SEAT[key]: name} if (name := found[2].strip()) else {}
        else:
            self.headers.append((key, found[2].strip()))
            return True
        if self._is_closed:
            raise Unreadable("head_after_moves", line)
        self.is_shogi = True
        return True

    def close(self) -> str:
        """The first position as SFEN. After this, neither it nor the players can change."""
        self._is_closed = True
        return self.first_position(_ASIDE.split(self._handicap)[0])

    def first_position(self, name: str) -> str:
        handicap = _HANDICAPS.get(name.translate(_IN_KANJI).removesuffix("ち"))
        if handicap is None and self.diagram.line is None:
            raise self.unknown_handicap(HANDICAP_NAMES.values())
        return self.diagram.sfen(handicap or EVEN)

    def unknown_handicap(self, known: Iterable[str]) -> Unreadable:
        offered = " ".join(known)
        return Unreadable("unknown_handicap", self._handicap_line, handicap=self._handicap, offered=offered)
