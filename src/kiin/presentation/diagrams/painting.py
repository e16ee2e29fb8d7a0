"""A figure as a PNG."""

import io
import threading
from functools import cache

from PIL import Image, ImageDraw

from kiin.games.protocol import BLACK, opponent
from kiin.presentation.diagrams import materials as m
from kiin.presentation.diagrams.figure import Figure, Place

_WIDTH = 720
_MARGIN = 40  # holds the coordinates
_RIM = 12
_TRAY = 84
# The fonts and the cached images are shared, and FreeType's faces are not safe between threads.
_ONE_PAINTER = threading.Lock()
_RAMPS = (
    (m.PALE_WOOD, m.DARK_WOOD, 6),
    (m.DARK_WOOD, m.LINE, 10),
    (m.BOXWOOD, m.INK, 8),
    (m.BOXWOOD, m.RED, 6),
    (m.BOXWOOD, m.PALE_WOOD, 3),
    (m.ORANGE, m.LINE, 5),
    (m.TRAY, m.INK, 6),
    (m.PAPER, m.INK, 5),
    (*m.SLATE, 12),
    (*m.SHELL, 9),
)


def png(figure: Figure) -> bytes:
    with _ONE_PAINTER:
        image = _squares(figure) if figure.has_squares else _stones(figure)
        indexed = image.quantize(palette=_palette(), dither=Image.Dither.NONE)
    file = io.BytesIO()
    # A higher level takes three times as long, to save a twentieth.
    indexed.save(file, "PNG", compress_level=6)
    return file.getvalue()


def _stones(figure: Figure) -> Image.Image:
    """The prisoners lie below the board, in two lids: first those that the near side has taken."""
    board = _crossed_board(figure.columns, figure.rows, figure.stars)
    cell = _cell(figure.columns)
    image = Image.new("RGB", (board.width, board.height + _TRAY), m.PAPER)
    image.paste(board)
    for (x, y), stone in figure.pieces.items():
        _lay(image, m.stone(stone, cell), _MARGIN + x * cell, _MARGIN + y * cell)
    if figure.last_place:
        x, y = figure.last_place
        _lay(image, m.disc(cell, 0.42, m.ORANGE), _MARGIN + x * cell, _MARGIN + y * cell)
    for left, side in ((board.width // 2 - 190, figure.near), (board.width // 2 + 40, opponent(figure.near))):
        top = board.height + 6
        for stone, count in figure.held[side].items():
            _lay(image, m.disc(72, 1, m.LINE), left, top)
            _lay(image, m.disc(72, 0.86, m.TRAY), left, top)
            _lay(image, m.stone(stone, 40), left + 16, top + 16)
            ImageDraw.Draw(image).text((left + 82, top + 34), f"×{count}", m.INK, m.font(36), "lm")
    return image


def _squares(figure: Figure) -> Image.Image:
    """Each hand lies on its owner's side of the board."""
    board = _squared_board(figure.columns, figure.rows, figure.stars)
    wide = _cell(figure.columns)
    tall = _height(wide)
    tray = _TRAY if figure.has_hands else 0
    image = Image.new("RGB", (board.width, board.height + 2 * tray), m.PAPER)
    image.paste(board, (0, tray))
    pen = ImageDraw.Draw(image)
    for (x, y), piece in figure.pieces.items():
        left, top = _RIM + x * wide, tray + _MARGIN + y * tall
        if (x, y) == figure.last_place:
            pen.rectangle((left + 1, top + 1, left + wide - 2, top + tall - 2), m.ORANGE)
        _lay(image, m.carved(piece, wide, tall, is_far=piece.side != figure.near), left, top)
    if not figure.has_hands:
        return image
    for side, top in ((opponent(figure.near), 0), (figure.near, image.height - _TRAY + 6)):
        pen.rectangle((0, top, image.width, top + _TRAY - 7), m.TRAY)
        pen.text((_RIM, top + 37), "☗" if side == BLACK else "☖", m.INK, m.font(40), "lm")
        for index, (piece, count) in enumerate(figure.held[side].items()):
            left = 58 + index * 91
            _lay(image, m.carved(piece, 64, 70, is_far=side != figure.near), left, top + 4)
            if count > 1:
                pen.text((left + 62, top + 68), str(count), m.INK, m.font(32), "ls")
    return image


@cache
def _crossed_board(columns: tuple[str, ...], rows: tuple[str, ...], stars: tuple[Place, ...]) -> Image.Image:
    cell = _cell(columns)
    image = m.wood(_MARGIN + len(columns) * cell + _RIM, _MARGIN + len(rows) * cell + _RIM)
    pen = ImageDraw.Draw(image)
    first = _MARGIN + cell // 2
    _rule(pen, (first, first), (cell, cell), (len(columns) - 1, len(rows) - 1))
    for x, y in stars:
        _lay(image, m.disc(12, 0.9, m.LINE), first + x * cell - 6, first + y * cell - 6)
    size = min(28, cell * 3 // 4)
    font = m.font(size if len(columns[-1]) == 1 else size * 4 // 5)  # or 11 would run into 12
    for index, name in enumerate(columns):
        pen.text((first + index * cell, _MARGIN // 2), name, m.INK, font, "mm")
    for index, name in enumerate(rows):
        font = m.font(size if name.isascii() else min(size, (_MARGIN - 2) // len(rows[-1])))
        pen.text((_MARGIN // 2, first + index * cell - 1), name, m.INK, font, "mm")
    return image


@cache
def _squared_board(columns: tuple[str, ...], rows: tuple[str, ...], stars: tuple[Place, ...]) -> Image.Image:
    wide = _cell(columns)
    tall = _height(wide)
    image = m.wood(_RIM + len(columns) * wide + _MARGIN, _MARGIN + len(rows) * tall + _RIM)
    pen = ImageDraw.Draw(image)
    _rule(pen, (_RIM, _MARGIN), (wide, tall), (len(columns), len(rows)))
    for x, y in stars:
        _lay(image, m.disc(12, 0.9, m.LINE), _RIM + (x + 1) * wide - 6, _MARGIN + (y + 1) * tall - 6)
    for index, name in enumerate(columns):
        pen.text((_RIM + (index + 0.5) * wide, _MARGIN // 2 - 1), name, m.INK, m.font(28), "mm")
    for index, name in enumerate(rows):
        middle = (image.width - _MARGIN // 2, _MARGIN + (index + 0.5) * tall)
        font = m.font(26 if len(name) == 1 else 20)  # or 十一 would run into 十二
        pen.multiline_text(middle, "\n".join(name), m.INK, font, "mm", spacing=-4)
    return image


def _rule(pen: ImageDraw.ImageDraw, corner: Place, cell: Place, count: Place) -> None:
    left, top = corner
    right, bottom = left + cell[0] * count[0], top + cell[1] * count[1]
    for x in range(left, right, cell[0]):
        pen.rectangle((x - 1, top, x, bottom), m.LINE)
    for y in range(top, bottom, cell[1]):
        pen.rectangle((left, y - 1, right, y), m.LINE)
    pen.rectangle((left - 2, top - 2, right + 1, bottom + 1), outline=m.LINE, width=3)


def _cell(columns: tuple[str, ...]) -> int:
    return (_WIDTH - _MARGIN - _RIM) // len(columns)


def _height(width: int) -> int:
    """A shogi board's squares are a little taller than they are wide."""
    return width * 13 // 12


def _lay(image: Image.Image, sprite: Image.Image, left: int, top: int) -> None:
    image.paste(sprite, (left, top), sprite)


@cache
def _palette() -> Image.Image:
    """Few colours keep the file small, and fixed ones spare a search for them in each picture."""
    colours = [
        m.blend(start, end, step / (steps - 1)) for start, end, steps in _RAMPS for step in range(steps)
    ]
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in colours for channel in colour])
    return image
