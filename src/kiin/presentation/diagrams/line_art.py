"""A figure in ink on white, as a magazine prints it. These shapes are all that SVG and PDF need to know."""

from collections.abc import Iterator
from typing import NamedTuple

from kiin.games.protocol import BLACK, Side, opponent
from kiin.presentation.diagrams.figure import Figure, Place

# Lengths are in cells: the distance between two columns.
_MARGIN = 0.8
_TALL = 1.09  # a shogi board's squares are a little taller than they are wide
_HAND = 0.9
_THIN, _THICK = 0.028, 0.065
_COUNTS = ("", "", *"二三四五六七八九十", *(f"十{unit}" for unit in "一二三四五六七八"))


class Stroke(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    weight: float


class Disc(NamedTuple):
    """Outlined in ink, and filled with ink or with white."""

    centre: tuple[float, float]
    radius: float
    is_inked: bool
    weight: float = 0.04


class Tint(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Lettering(NamedTuple):
    centre: tuple[float, float]
    text: str
    size: float
    is_white: bool = False
    is_turned: bool = False


Shape = Stroke | Disc | Tint | Lettering


class LineArt(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]


def line_art(figure: Figure) -> LineArt:
    columns, rows = len(figure.columns), len(figure.rows)
    if figure.has_squares:
        hands = 2 * _HAND if figure.has_hands else 0.2
        return LineArt(columns + 2 * _MARGIN, rows * _TALL + hands + 0.7, list(_squares(figure)))
    return LineArt(columns + 2 * _MARGIN, rows + _MARGIN + 0.1, list(_crossings(figure)))


def _crossings(figure: Figure) -> Iterator[Shape]:
    def centre(place: Place) -> tuple[float, float]:
        return _MARGIN + 0.5 + place[0], _MARGIN + 0.5 + place[1]

    yield from _grid(*centre((0, 0)), len(figure.columns) - 1, len(figure.rows) - 1, 1)
    yield from (Disc(centre(star), 0.08, is_inked=True) for star in figure.stars)
    for x, name in enumerate(figure.columns):
        yield Lettering((centre((x, 0))[0], _MARGIN / 2), name, 0.42)
    for y, name in enumerate(figure.rows):
        yield Lettering((_MARGIN / 2, centre((0, y))[1]), name, min(0.42, _MARGIN / len(name)))
    for place, stone in figure.pieces.items():
        is_black = stone.side == BLACK
        yield Disc(centre(place), 0.47, is_black)
        if stone.label:
            yield Lettering(centre(place), stone.label, min(0.6, 1.45 / len(stone.label)), is_white=is_black)
        elif place == figure.last_place:
            yield Disc(centre(place), 0.17, not is_black)


def _squares(figure: Figure) -> Iterator[Shape]:
    columns, rows, top = len(figure.columns), len(figure.rows), (_HAND if figure.has_hands else 0.1) + 0.55

    def at(x: float, y: float) -> tuple[float, float]:
        return _MARGIN + x, top + y * _TALL

    if figure.last_place:
        yield Tint(*at(*figure.last_place), 1, _TALL)
    yield from _grid(*at(0, 0), columns, rows, _TALL)
    yield from (Disc(at(x + 1, y + 1), 0.05, is_inked=True) for x, y in figure.stars)
    for x, name in enumerate(figure.columns):
        yield Lettering(at(x + 0.5, -0.28), name, 0.36)
    for y, name in enumerate(figure.rows):
        yield Lettering(at(columns + _MARGIN / 2, y + 0.5), name, 0.36)
    for (x, y), piece in figure.pieces.items():
        is_far, size = piece.side != figure.near, 0.78 if len(piece.face) == 1 else 0.96 / len(piece.face)
        for index, letter in enumerate(piece.face[::-1] if is_far else piece.face):
            down = (index - (len(piece.face) - 1) / 2) * size / _TALL
            yield Lettering(at(x + 0.5, y + 0.5 + down), letter, size, is_turned=is_far)
        if piece.is_promoted and figure.marks_promotion:
            foot = y + (0.08 if is_far else 0.92)
            yield Stroke(at(x + 0.15, foot), at(x + 0.85, foot), _THICK)
    if not figure.has_hands:
        return
    for side, height in ((opponent(figure.near), _HAND / 2), (figure.near, at(0, rows)[1] + _HAND * 0.6)):
        hand = _hand(figure, side)
        yield Lettering((_MARGIN + columns / 2, height), hand, min(0.5, columns / len(hand)))


def _hand(figure: Figure, side: Side) -> str:
    pieces = " ".join(piece.face + _COUNTS[count] for piece, count in figure.held[side].items())
    return f"{'☗' if side == BLACK else '☖'}持駒 {pieces or 'なし'}"


def _grid(left: float, top: float, across: int, down: int, tall: float) -> Iterator[Stroke]:
    right, bottom = left + across, top + down * tall
    for x in range(across + 1):
        yield Stroke((left + x, top), (left + x, bottom), _THICK if x in (0, across) else _THIN)
    for y in range(down + 1):
        weight, level = _THICK if y in (0, down) else _THIN, top + y * tall
        yield Stroke((left - _THICK / 2, level), (right + _THICK / 2, level), weight)
