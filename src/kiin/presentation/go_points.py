"""Go points as a reader writes them: Q16 in English, and in Japanese 16の四, from the top left."""

from kiin.games.go.grid import COLUMN_LETTERS
from kiin.games.go.position import GoPosition
from kiin.games.protocol import Layout, Position
from kiin.presentation.language import Language
from kiin.presentation.printing.numerals import kanji_number


def coordinates(layout: Layout, language: Language) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What is written beside the board: the columns from the left, and the rows from the top."""
    if language != "ja":
        return layout.columns, layout.rows
    return (
        tuple(str(column + 1) for column in range(len(layout.columns))),
        tuple(kanji_number(row + 1) for row in range(len(layout.rows))),
    )


def point_name(point: str, height: int, language: Language) -> str:
    """`point` is as programs spell it, on a board of so many rows."""
    if language != "ja":
        return point
    return f"{COLUMN_LETTERS.index(point[0]) + 1}の{kanji_number(height + 1 - int(point[1:]))}"


def as_read(move: str, position: Position, language: Language) -> str:
    """Whatever is not a point of this Go board, such as a pass or a shogi move, stays as it is."""
    if isinstance(position, GoPosition) and move in position.grid.points:
        return point_name(move, position.grid.height, language)
    return move
