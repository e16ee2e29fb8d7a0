"""A shogi position as a figure."""

from kiin.catalogue import game_kind
from kiin.games.protocol import BLACK, SIDES, Side
from kiin.games.shogi.pieces import FULL_SET, base_kind, owned_by, owner
from kiin.presentation.diagrams.figure import Figure, Piece, Scene, places
from kiin.records.shogi.names import DIAGRAM_NAMES, NUMERALS, SIDE_MARKS, SQUARE_NAMES

_SIZES = {"K": 1, "R": 0.98, "B": 0.98, "G": 0.96, "S": 0.96, "N": 0.93, "L": 0.91, "P": 0.88}


def figure(scene: Scene, near: Side) -> Figure:
    position, layout = scene.position, scene.position.layout()
    way = 1 if near == BLACK else -1
    place = places(layout.columns[::way], layout.rows[::way])
    target = scene.last_move[2:4] if scene.last_move else None
    return Figure(
        has_squares=True,
        near=near,
        columns=layout.columns[::way],
        rows=tuple(NUMERALS[::way]),
        stars=((2, 2), (5, 2), (2, 5), (5, 5)),
        pieces={place[square]: _piece(name) for square, name in position.pieces().items()},
        held={side: _hand(side, position.captures(side)) for side in SIDES},
        last_place=place[target] if target else None,
        last_move=_last_move(scene, target) if target else None,
    )


def _piece(name: str) -> Piece:
    return Piece(owner(name), DIAGRAM_NAMES[name.upper()], _SIZES[base_kind(name)], name.startswith("+"))


def _hand(side: Side, held: dict[str, int]) -> dict[Piece, int]:
    return {_piece(owned_by(side, kind)): held[kind] for kind in FULL_SET if kind in held}


def _last_move(scene: Scene, target: str) -> str:
    """A caption has no earlier move for 同 to refer to, so it names the square too: ７六同銀."""
    written = game_kind(scene.game).notation.write_last(scene.position, str(scene.last_move))
    bare = written.removeprefix(SIDE_MARKS[scene.last_side or BLACK]).replace("　", "")
    return SQUARE_NAMES[target] + bare if bare.startswith("同") else bare
