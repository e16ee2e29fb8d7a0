"""What an SGF record says about its game as a whole: the board, the players, komi and handicap."""

import re
import unicodedata

from msgspec import Struct

from kiin.games.go.grid import MAX_SIZE, Grid, grid_of
from kiin.records.protocol import Fault, Unreadable
from kiin.records.sgf.lexicon import simple_text
from kiin.records.sgf.syntax import Node, Source

# HD and KO are the handicap and komi of the CyberOro and Nihon Ki-in programs.
_PROPERTIES = frozenset({"GM", "SZ", "PB", "PW", "RU", "KM", "KO", "HA", "HD", "AP"})
_SIZE = re.compile(r"([0-9]{1,9})(?:\.0+|路盤?)?(?: *[:xX*×] *([0-9]{1,9}))?")
_KOMI = re.compile(
    r"(?:黒|黑贴|コミ|덤)? ?"
    r"(?:([+-]?(?:[0-9]{0,9}[.,])?[0-9]{1,20})\.? ?(?:[目집]|points?|pts)?|([0-9]{1,9}) ?(?:目半|집 ?반))"
)
_HANDICAP = re.compile(r"[0-9]{1,3}(?![0-9])")
_MOST_KOMI = 200
# The Fox server writes hundredths: of a point, or of a Chinese stone, which is two points.
_HUNDREDTHS: dict[float, float] = {550: 5.5, 650: 6.5, 750: 7.5, 275: 5.5, 325: 6.5, 375: 7.5}


class GameInfo(Struct, frozen=True):
    """`komi` is a Fault where it is unclear, which matters to a count but not to the moves."""

    grid: Grid
    black: str | None
    white: str | None
    rules: str | None
    komi: float | Fault
    handicap: int


def read_game_info(source: Source, nodes: list[Node]) -> GameInfo:
    """Game information need not be in the root, so the whole main line is searched. Raises Unreadable."""
    stated = _Stated(source, nodes)
    game = stated.first("GM") or "1"
    if game.isdecimal() and game.lstrip("0") not in ("", "1"):
        raise stated.unreadable("not_go", "GM", game)
    grid = _grid(stated)
    try:
        komi: float | Fault = _komi(stated)
    except Unreadable as unclear:
        komi = unclear.fault
    handicap = _HANDICAP.match(stated.first("HA") or stated.first("HD") or "")
    return GameInfo(
        grid,
        stated.first("PB"),
        stated.first("PW"),
        stated.first("RU"),
        komi,
        int(handicap[0]) if handicap else 0,
    )


class _Stated:
    """The different values that each property is given, with the first node to give each."""

    def __init__(self, source: Source, nodes: list[Node]) -> None:
        self._source = source
        self._values: dict[str, dict[str, Node]] = {}
        for node in [node for node in nodes if not _PROPERTIES.isdisjoint(node.properties)]:
            for name in _PROPERTIES.intersection(node.properties):
                for value in node.properties[name]:
                    if text := simple_text(value).strip():
                        self._values.setdefault(name, {}).setdefault(text, node)

    def first(self, name: str) -> str | None:
        return next(iter(self._values.get(name, ())), None)

    def every(self, name: str) -> list[str]:
        return list(self._values.get(name, ()))

    def only(self, name: str) -> str | None:
        values = self.every(name)
        if len(values) > 1:
            raise self.unreadable("stated_twice", name, values[1], first=values[0])
        return self.first(name)

    def unreadable(self, code: str, name: str, value: str, **facts: int | str) -> Unreadable:
        line = self._source.line_of(self._values[name][value], name)
        return Unreadable(code, line, property=name, value=value, **facts)


def _grid(stated: _Stated) -> Grid:
    value = stated.only("SZ") or "19"
    size = _SIZE.fullmatch(unicodedata.normalize("NFKC", value))
    if size is None:
        raise stated.unreadable("not_a_size", "SZ", value)
    width, height = int(size[1]), int(size[2] or size[1])
    if not (1 <= width <= MAX_SIZE and 1 <= height <= MAX_SIZE):
        raise stated.unreadable("size_out_of_range", "SZ", value, most=MAX_SIZE)
    return grid_of(width, height)


def _komi(stated: _Stated) -> float:
    # FF[4]'s own KO has no value, so one with a value is komi.
    name = "KM" if stated.first("KM") else "KO"
    value = stated.only(name)
    if value is None:
        return 0
    if number := _KOMI.fullmatch(unicodedata.normalize("NFKC", value).replace("−", "-")):
        komi = float(number[1].replace(",", ".") if number[1] else f"{number[2]}.5")
        if komi in (2.75, 3.25, 3.75):
            return komi * 2
        if komi in _HUNDREDTHS:
            return _HUNDREDTHS[komi]
        if komi == 50 and "foxwq" in stated.every("AP"):
            return 0.5
        if abs(komi) <= _MOST_KOMI:
            return komi
    raise stated.unreadable("unclear_komi", name, value)
