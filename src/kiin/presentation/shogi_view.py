"""What a page shows of a shogi position beyond its pieces."""

from typing import Any, NamedTuple, cast

from kiin.games.protocol import BLACK, SIDES, WHITE, Side
from kiin.games.shogi.pieces import FILES, FULL_SET, RANKS, owner
from kiin.games.shogi.position import ShogiPosition
from kiin.records.shogi.names import DIAGRAM_NAMES, NUMERALS
from kiin.referee.state import GameState
from kiin.rulebooks.shogi_common import ShogiBook

# The zone, and the rank before it.
_NEAR_THE_GOAL: dict[Side, str] = {BLACK: RANKS[:4], WHITE: RANKS[-4:]}


class Cell(NamedTuple):
    name: str
    side: Side


class Diagram(NamedTuple):
    """A position as a magazine prints it."""

    files: str
    rows: dict[str, list[Cell | None]]
    hands: dict[Side, str]
    turn: Side


def kings(state: GameState, position: ShogiPosition, pieces: dict[str, str]) -> dict[str, Any]:
    """The square of a king in check, and the count of each side whose king nears its goal."""
    squares = {owner(piece): square for square, piece in pieces.items() if piece in ("K", "k")}
    book = cast(ShogiBook, state.book)
    return {
        "check": squares[position.turn] if position.is_check else None,
        "races": {
            side: book.kings_race(state.terms, position, side)
            for side in SIDES
            if squares[side][1] in _NEAR_THE_GOAL[side]
        },
    }


def diagram(sfen: str) -> Diagram:
    position = ShogiPosition.composed(sfen)
    cells = {at: Cell(DIAGRAM_NAMES[piece.upper()], owner(piece)) for at, piece in position.pieces().items()}
    rows = {
        name: [cells.get(file + rank) for file in FILES] for name, rank in zip(NUMERALS, RANKS, strict=True)
    }
    return Diagram(FILES, rows, {side: _hand(position.captures(side)) for side in SIDES}, position.turn)


def _hand(held: dict[str, int]) -> str:
    return " ".join(
        f"{DIAGRAM_NAMES[kind]}{held[kind] if held[kind] > 1 else ''}" for kind in FULL_SET if kind in held
    )
