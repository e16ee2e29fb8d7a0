"""SFEN as lishogi writes it: the board, the turn, where a lion has just been taken, and the move number."""

import re
from typing import NamedTuple

from kiin.games.chushogi.pieces import CODES, LETTERS
from kiin.games.chushogi.squares import NAME_PATTERN, NAMES, NUMBERS, SIZE
from kiin.games.protocol import BLACK, WHITE, ImpossiblePosition, Side

_CELL = re.compile(r"1[0-2]|[1-9]|\+?[A-Za-z]")
_SFEN = re.compile(rf"([\w+/]{{1,400}}) ([bw])(?: (-|{NAME_PATTERN})(?: ([0-9]{{1,5}}))?)?")


class Scene(NamedTuple):
    """All that an SFEN says."""

    board: bytes
    turn: Side
    lion_taken_on: int | None = None
    number: int = 1


def parse_sfen(text: str) -> Scene:
    """Raises ImpossiblePosition."""
    found = _SFEN.fullmatch(" ".join(text.split()))
    if found is None or found[1].count("/") != SIZE - 1:
        raise ImpossiblePosition("not_chushogi_sfen")
    board = b"".join(map(_parse_rank, found[1].split("/")))
    turn: Side = BLACK if found[2] == "b" else WHITE
    return Scene(board, turn, NUMBERS.get(found[3]), max(1, int(found[4] or 1)))


def write_sfen(scene: Scene) -> str:
    cells = [LETTERS[piece] or "." for piece in scene.board]
    ranks = "/".join("".join(cells[start : start + SIZE]) for start in range(0, len(cells), SIZE))
    board = re.sub(r"\.+", lambda gap: str(len(gap[0])), ranks)
    lion = "-" if scene.lion_taken_on is None else NAMES[scene.lion_taken_on]
    return f"{board} {scene.turn[0]} {lion} {scene.number}"


def _parse_rank(row: str) -> bytes:
    cells = _CELL.findall(row)
    if "".join(cells) == row and all(cell.isdigit() or cell in CODES for cell in cells):
        rank = b"".join(bytes(int(cell)) if cell.isdigit() else bytes([CODES[cell]]) for cell in cells)
        if len(rank) == SIZE:
            return rank
    raise ImpossiblePosition("not_chushogi_sfen")
