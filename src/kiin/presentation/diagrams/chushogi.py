"""A chu shogi position as a figure."""

from kiin.games.chushogi.moves import USI, route_of
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.squares import NAMES
from kiin.games.protocol import BLACK, SIDES, Side
from kiin.games.shogi.pieces import owner
from kiin.presentation.diagrams.figure import Figure, Piece, Scene, places
from kiin.records.chushogi.move_text import write_last
from kiin.records.chushogi.names import NUMERALS, SHORT_NAMES, square_name

# The squares are small, so only the foot soldiers give up any room.
_SIZES = {"P": 0.9, "I": 0.93}


def figure(scene: Scene, near: Side) -> Figure:
    position, layout = scene.position, scene.position.layout()
    assert isinstance(position, ChuPosition)
    way = 1 if near == BLACK else -1
    place = places(layout.columns[::way], layout.rows[::way])
    move = scene.last_move or ""
    target = NAMES[route_of(move).target] if USI.fullmatch(move) else ""
    return Figure(
        has_squares=True,
        near=near,
        columns=layout.columns[::way],
        rows=NUMERALS[::way],
        stars=((3, 3), (7, 3), (3, 7), (7, 7)),
        pieces={place[square]: _piece(name) for square, name in position.pieces().items()},
        held={side: {} for side in SIDES},
        last_place=place.get(target),
        last_move=_caption(write_last(position, move), target) if move else None,
        has_hands=False,
        marks_promotion=True,
    )


def _piece(name: str) -> Piece:
    kind = name.upper()
    return Piece(owner(name), SHORT_NAMES[kind], _SIZES.get(kind[-1], 1), name.startswith("+"))


def _caption(written: str, target: str) -> str:
    """A caption has no earlier move for 同 to refer to."""
    return square_name(target) + written[1:].lstrip() if written.startswith("同") else written
