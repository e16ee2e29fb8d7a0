"""What comes before the moves in KIF and KI2: headers, the handicap and a diagram."""

import re

from kiin.games.protocol import Side
from kiin.games.shogi.start import EVEN
from kiin.records.protocol import Unreadable
from kiin.records.shogi.kif_diagram import Diagram
from kiin.records.shogi.names import HANDICAP_NAMES, HANDICAP_SEATS, SIDES_BY_SEAT

_SEAT = f"({'|'.join(SIDES_BY_SEAT)})"
_HAND = re.compile(rf"{_SEAT}の持ち?駒")
_TURN = re.compile(rf"{_SEAT}番")
_MOVES_BEFORE = re.compile(r"手数[＝=]\s*+(\d{1,4})(?!\d)")
_FRAME = re.compile(r"\+-++\+|[9９](?:\s*+\d){8}|手数--.*")
_HANDICAPS = {name.removesuffix("ち"): handicap for handicap, name in HANDICAP_NAMES.items()} | {
    "飛落": "rook"
}


class Head:
    """Gathers these lines as they come. Its methods raise Unreadable."""

    def __init__(self) -> None:
        self.names: dict[Side, str] = {}
        self.headers: list[tuple[str, str]] = []
        self.diagram = Diagram()
        self._handicap = HANDICAP_NAMES[EVEN]
        self._handicap_line: int | None = None
        self._is_closed = False

    def take(self, text: str, line: int) -> bool:
        """Whether the line is one of these."""
        key, colon, value = text.partition("：" if "：" in text else ":")
        key, value = key.strip(), value.strip()
        if text[0] in "|｜":
            self.diagram.add_rank(text.replace("｜", "|"), line)
        elif found := _TURN.fullmatch(text):
            self.diagram.turn = SIDES_BY_SEAT[found[1]]
        elif found := _MOVES_BEFORE.match(text):
            self.diagram.moves_before = int(found[1])
        elif _FRAME.fullmatch(text):
            pass
        elif not (colon and key):
            return False
        elif found := _HAND.fullmatch(key):
            self.diagram.add_hand(SIDES_BY_SEAT[found[1]], value, line)
            self.diagram.is_handicap = found[1] in HANDICAP_SEATS.values()
        elif key in ("手合割", "手合"):
            self._handicap, self._handicap_line = value or self._handicap, line
        elif key in SIDES_BY_SEAT:
            self.names |= {SIDES_BY_SEAT[key]: value} if value else {}
        else:
            self.headers.append((key, value))
            return True
        if self._is_closed:
            raise Unreadable("head_after_moves", line)
        return True

    def close(self) -> str:
        """The first position as SFEN. After this, neither it nor the players can change."""
        self._is_closed = True
        handicap = _HANDICAPS.get(self._handicap.removesuffix("ち"))
        if handicap is None and self.diagram.line is None:
            offered = " ".join(HANDICAP_NAMES.values())
            raise Unreadable(
                "unknown_handicap", self._handicap_line, handicap=self._handicap, offered=offered
            )
        return self.diagram.sfen(handicap or EVEN)
