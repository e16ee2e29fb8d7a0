"""What a diagram shows, whatever the game and whatever it is drawn with."""

from collections.abc import Sequence
from typing import NamedTuple

from kiin.games.protocol import Position, Side
from kiin.presentation.language import Language

# Columns from the left, and rows from the top.
Place = tuple[int, int]


class Scene(NamedTuple):
    """A position, with the move that made it and the stones that are marked as dead, for one reader."""

    game: str
    position: Position
    language: Language
    last_move: str | None = None
    last_side: Side | None = None
    dead: tuple[str, ...] = ()


class Piece(NamedTuple):
    """A stone has no `face`, but may have a `label`. `size` is the piece's height in a square's."""

    side: Side
    face: str = ""
    size: float = 1
    is_promoted: bool = False
    is_dead: bool = False
    label: str = ""


class Figure(NamedTuple):
    """A position as the player on the `near` side sees it. `columns` and `rows` are the coordinates.

    Pieces stand in squares if `has_squares`, and otherwise stones lie where the lines cross.
    `held` is a hand or the prisoners. A star on a board of squares is at its place's lower right corner.
    """

    has_squares: bool
    near: Side
    columns: tuple[str, ...]
    rows: tuple[str, ...]
    stars: tuple[Place, ...]
    pieces: dict[Place, Piece]
    held: dict[Side, dict[Piece, int]]
    last_place: Place | None
    last_move: str | None
    has_hands: bool = True
    marks_promotion: bool = False  # where a promoted piece may have another piece's face


def places(columns: Sequence[str], rows: Sequence[str]) -> dict[str, Place]:
    """Each point's place, by its name."""
    return {column + row: (x, y) for x, column in enumerate(columns) for y, row in enumerate(rows)}
