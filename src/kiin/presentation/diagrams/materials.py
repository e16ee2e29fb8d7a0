"""Wood, stones, pieces and lettering. Each is made once and must not be drawn on afterwards."""

import random
from functools import cache

from PIL import Image, ImageDraw, ImageFont
from pylopdf_fonts_jp import sans_path, serif_path

from kiin.games.protocol import BLACK
from kiin.presentation.diagrams.figure import Piece

Colour = tuple[int, int, int]

PAPER: Colour = (250, 246, 236)
INK: Colour = (23, 17, 10)
LINE: Colour = (74, 50, 18)
RED: Colour = (179, 23, 11)
ORANGE: Colour = (240, 140, 60)
PALE_WOOD: Colour = (234, 196, 122)
DARK_WOOD: Colour = (220, 176, 98)
TRAY: Colour = (206, 162, 92)
BOXWOOD: Colour = (252, 236, 190)
SLATE: tuple[Colour, Colour] = ((12, 12, 13), (104, 104, 108))
SHELL: tuple[Colour, Colour] = ((204, 198, 182), (255, 255, 255))

# Pillow does not smooth the edges of shapes, so they are drawn this many times too large.
_FINE = 4
_SHADOW = (43, 26, 0, 84)
_OUTLINE = ((0, -46), (30, -35), (41, 45), (-41, 45), (-30, -35))


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


@cache
def font(size: int, *, is_serif: bool = False) -> ImageFont.FreeTypeFont:
    path = serif_path() if is_serif else sans_path()
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def wood(width: int, height: int) -> Image.Image:
    """Straight grain, as on a good board. Every row is the same, which costs a PNG almost nothing."""
    grain = random.Random(0)
    row = Image.new("RGB", (width // 2, 1))
    row.putdata([blend(PALE_WOOD, DARK_WOOD, grain.random() ** 3) for _ in range(row.width)])
    return row.resize((width, height), Image.Resampling.BILINEAR)


@cache
def stone(piece: Piece, cell: int) -> Image.Image:
    """Lit from the upper left. A dead stone is faint and crossed out."""
    size = cell * _FINE
    image = Image.new("RGBA", (size, size))
    pen = ImageDraw.Draw(image)
    rim, light = SLATE if piece.side == BLACK else SHELL
    pen.circle((size * 0.52, size * 0.525), size * 0.475, _SHADOW)
    pen.circle((size * 0.49, size * 0.49), size * 0.48, blend(rim, INK, 0.4))
    for step in range(24):
        inward = step / 24
        glow = inward**2 if piece.side == BLACK else 1 - (1 - inward) ** 3
        centre = (size * (0.49 - 0.14 * inward), size * (0.49 - 0.17 * inward))
        pen.circle(centre, size * 0.46 * (1 - inward), blend(rim, light, glow))
    if piece.is_dead:
        image.putalpha(image.getchannel("A").point(lambda alpha: alpha // 2))
        pen = ImageDraw.Draw(image)
        low, high = size * 0.28, size * 0.7
        pen.line((low, low, high, high), RED, size // 10)
        pen.line((low, high, high, low), RED, size // 10)
    return image.reduce(_FINE)


@cache
def disc(cell: int, share: float, colour: Colour) -> Image.Image:
    image = Image.new("RGBA", (cell * _FINE, cell * _FINE))
    middle = (image.width - 1) / 2
    ImageDraw.Draw(image).circle((middle, middle), image.width * share / 2, colour)
    return image.reduce(_FINE)


@cache
def carved(piece: Piece, width: int, height: int, *, is_far: bool) -> Image.Image:
    """A pentagon with its kanji, one above the other if it has two. The shadow always falls downward."""
    size = (width * _FINE, height * _FINE)
    unit = size[1] * piece.size / 100
    across = min(unit, size[0] * piece.size / 90)
    x, y = size[0] / 2, size[1] / 2
    face = Image.new("RGBA", size)
    pen = ImageDraw.Draw(face)
    pen.polygon([(x + a * across, y + b * unit) for a, b in _OUTLINE], BOXWOOD, (122, 87, 32), _FINE + 1)
    ink = RED if piece.is_promoted else INK
    tall = (58 if len(piece.face) == 1 else 72 / len(piece.face)) * unit
    for index, letter in enumerate(piece.face):
        middle = y + 5 * unit + (index - (len(piece.face) - 1) / 2) * tall
        pen.text((x, middle), letter, ink, font(round(tall), is_serif=True), "mm", stroke_width=tall / 55)
    if is_far:
        face = face.rotate(180)
    image = Image.new("RGBA", size)
    image.paste(_SHADOW, (round(2 * unit), round(4 * unit)), face)
    image.alpha_composite(face)
    return image.reduce(_FINE)
