"""A shogi position as a figure."""

from kiin.catalogue import game_kind
from kiin.games.protocol import BLACK, SIDES, Side
from kiin.games.shogi.pieces import FULL_SET, base_kind, owned_by, owner
from kiin.presentation.diagrams.figure import Figure, Piece, places
from kiin.records.shogi.names import DIAGRAM_NAMES, NUMERALS, SIDE_MARKS, SQUARE_NAMES
from kiin.referee.state import GameState

_SIZES = {"K": 1, "R": 0.98, "B": 0.98, "G": 0.96, "S": 0.96, "N": 0.93, "L": 0.91, "P": 0.88}


def figure(state: GameState, near: Side) -> Figure:
    position, layout = state.position, state.position.layout()
    way = 1 if near == BLACK else -1
    place = places(layout.columns[::way], layout.rows[::way])
    target = state.moves[-1].move[2:4] if state.moves else None
    return Figure(
        has_squares=True,
        near=near,
        columns=layout.columns[::way],
        rows=tuple(NUMERALS[::way]),
        stars=((2, 2), (5, 2), (2, 5), (5, 5)),
        pieces={place[square]: _piece(name) for square, name in position.pieces().items()},
        held={side: _hand(side, position.captures(side)) for side in SIDES},
        last_place=place[target] if target else None,
        last_move=_last_move(state, target) if target else None,
    )


def _piece(name: str) -> Piece:
    return Piece(owner(name), DIAGRAM_NAMES[name.upper()], _SIZES[base_kind(name)], name.startswith("+"))


def _hand(side: Side, held: dict[str, int]) -> dict[Piece, int]:
    return {_piece(owned_by(side, kind)): held[kind] for kind in FULL_SET if kind in held}


def _last_move(state: GameState, target: str) -> str:
    """A caption has no earlier move for 同 to refer to, so it names the square too: ７六同銀."""
    written = game_kind(state.terms.game).notation.write_last(state.position, state.moves[-1].move)
    bare = written.removeprefix(SIDE_MARKS[state.moves[-1].side]).replace("　", "")
    return SQUARE_NAMES[target] + bare if bare.startswith("同") else bare
