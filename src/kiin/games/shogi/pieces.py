"""Squares and pieces, spelt as in USI: `7g`, and `P` for Black's pawn or `+r` for White's dragon."""

import re
from collections import Counter
from functools import lru_cache
from itertools import chain, compress
from typing import Final

from kiin.games.protocol import BLACK, WHITE, Side

FILES: Final = "987654321"  # left to right, as Black sees them
RANKS: Final = "abcdefghi"  # top to bottom
SQUARES: Final = tuple(file + rank for rank in RANKS for file in FILES)

# How many of each kind a set has, in the order that a hand is written.
FULL_SET: Final = {"R": 2, "B": 2, "G": 4, "S": 4, "N": 4, "L": 4, "P": 18, "K": 2}
SET_SIZE: Final = sum(FULL_SET.values())
DROPPABLE: Final = frozenset("RBGSNLP")
PROMOTABLE: Final = frozenset("RBSNLP")

_DEAD_RANKS = {"P": "a", "L": "a", "N": "ab", "p": "i", "l": "i", "n": "hi"}
_ZONES: dict[Side, str] = {BLACK: "abc", WHITE: "ghi"}
_CELL = re.compile(r"\+?[A-Za-z]|\d")
_HELD = re.compile(r"(\d*)([A-Za-z])")


def owner(piece: str) -> Side:
    return BLACK if piece.isupper() else WHITE


def owned_by(side: Side, kind: str) -> str:
    return kind if side == BLACK else kind.lower()


def base_kind(piece: str) -> str:
    """The kind that the piece would be in a hand: `+r` is `R`."""
    return piece[-1].upper()


def is_in_zone(side: Side, square: str) -> bool:
    """Whether the square is in the three far ranks, where this side's pieces promote."""
    return square[1] in _ZONES[side]


def is_dead(piece: str, square: str) -> bool:
    """Whether the piece could never move from there."""
    return square[1] in _DEAD_RANKS.get(piece, "")


def may_promote(piece: str, origin: str, target: str) -> bool:
    side = owner(piece)
    return piece.upper() in PROMOTABLE and (is_in_zone(side, origin) or is_in_zone(side, target))


@lru_cache(maxsize=1 << 14)
def parse_rank(row: str) -> tuple[str, ...]:
    """The piece on each square of one rank of a well-formed SFEN, or "" for none."""
    cells: list[str] = []
    for cell in _CELL.findall(row):
        cells += [""] * int(cell) if cell.isdigit() else [cell]
    return tuple(cells)


def parse_board(field: str) -> dict[str, str]:
    """The piece on each occupied square, from a well-formed SFEN's first field."""
    cells = list(chain.from_iterable(map(parse_rank, field.split("/"))))
    return dict(compress(zip(SQUARES, cells, strict=True), cells))


def parse_hands(field: str) -> Counter[str]:
    held: Counter[str] = Counter()
    for count, piece in _HELD.findall(field):
        held[piece] += int(count or 1)
    return held


def rest_of_set(side: Side, pieces: dict[str, str], hands: Counter[str]) -> Counter[str]:
    """The hand of a problem's defender: every piece but a king that is nowhere else."""
    rest = Counter(FULL_SET) - Counter(map(base_kind, [*pieces.values(), *hands.elements()]))
    return Counter({owned_by(side, kind): count for kind, count in rest.items() if kind != "K"})


def write_sfen(pieces: dict[str, str], hands: dict[str, int], turn: Side, number: int = 1) -> str:
    rows = "/".join("".join(pieces.get(file + rank, ".") for file in FILES) for rank in RANKS)
    order = [*FULL_SET, *map(str.lower, FULL_SET)]
    held = "".join(f"{hands[kind] if hands[kind] > 1 else ''}{kind}" for kind in order if hands.get(kind))
    board = re.sub(r"\.+", lambda gap: str(len(gap[0])), rows)
    return f"{board} {turn[0]} {held or '-'} {number}"
