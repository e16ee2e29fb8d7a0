"""A Go position as a figure."""

from kiin.games.protocol import SIDES, Side, opponent
from kiin.presentation.diagrams.figure import Figure, Piece, Scene, places
from kiin.presentation.go_points import as_read, coordinates


def figure(scene: Scene, near: Side) -> Figure:
    """The board is not turned for White, as it is not on the game's page."""
    position, layout = scene.position, scene.position.layout()
    place = places(layout.columns, layout.rows)
    columns, rows = coordinates(layout, scene.language)
    return Figure(
        has_squares=False,
        near=near,
        columns=columns,
        rows=rows,
        stars=tuple(place[star] for star in layout.stars),
        pieces={
            place[point]: Piece(side, is_dead=point in scene.dead)
            for point, kind in position.pieces().items()
            for side in SIDES
            if kind == side
        },
        held={side: {Piece(opponent(side)): sum(position.captures(side).values())} for side in SIDES},
        last_place=place.get(scene.last_move or ""),
        last_move=scene.last_move and as_read(scene.last_move, position, scene.language),
    )
