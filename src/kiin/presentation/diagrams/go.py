"""A Go position as a figure."""

from kiin.games.protocol import SIDES, Side, opponent
from kiin.presentation.diagrams.figure import Figure, Piece, places
from kiin.referee.state import PLAYING, GameState


def figure(state: GameState, near: Side) -> Figure:
    """The board is not turned for White, as it is not on the game's page."""
    position, layout = state.position, state.position.layout()
    place = places(layout.columns, layout.rows)
    dead = () if state.phase == PLAYING else state.dead
    last = state.moves[-1].move if state.moves else None
    return Figure(
        has_squares=False,
        near=near,
        columns=layout.columns,
        rows=layout.rows,
        stars=tuple(place[star] for star in layout.stars),
        pieces={
            place[point]: Piece(side, is_dead=point in dead)
            for point, kind in position.pieces().items()
            for side in SIDES
            if kind == side
        },
        held={side: {Piece(opponent(side)): sum(position.captures(side).values())} for side in SIDES},
        last_place=place.get(last or ""),
        last_move=last,
    )
