"""Line art on paper, and as a PNG."""

from kiin.presentation.diagrams.line_art import Disc, Lettering, LineArt, Stroke
from kiin.presentation.printing import typeface
from kiin.presentation.printing.paper import INK, Box, Colour, Paper

_WHITE: Colour = (1, 1, 1)
_TINT: Colour = (0.87, 0.87, 0.87)
# 12 cm at 300 dots to the inch.
_PIXELS = 1440


def draw(paper: Paper, art: LineArt, box: Box) -> float:
    """As large as fits, at the top of the box and midway across. Answers the height that it takes."""
    scale = min(box.width / art.width, box.height / art.height)
    left = box.left + (box.width - art.width * scale) / 2

    def at(x: float, y: float) -> tuple[float, float]:
        return left + x * scale, box.top + y * scale

    for shape in art.shapes:
        if isinstance(shape, Stroke):
            paper.rule(at(*shape.start), at(*shape.end), shape.weight * scale)
        elif isinstance(shape, Disc):
            fill = INK if shape.is_inked else _WHITE
            paper.ring(at(*shape.centre), shape.radius * scale, shape.weight * scale, INK, fill)
        elif isinstance(shape, Lettering):
            (x, y), size = at(*shape.centre), shape.size * scale
            half = typeface.width(shape.text, size) / 2
            if shape.is_turned:
                paper.put_upside_down((x + half, y + size / 2), shape.text, size)
            else:
                paper.put((x - half, y - size / 2), shape.text, size, _WHITE if shape.is_white else INK)
        else:
            paper.fill(
                Box(*at(shape.left, shape.top), shape.width * scale, shape.height * scale).corners(), _TINT
            )
    return art.height * scale


def png(art: LineArt) -> bytes:
    from pylopdf import Document

    # A page's footnote on missing letters has no place in a picture.
    shapes = [
        each._replace(text=typeface.printable(each.text)[0]) if isinstance(each, Lettering) else each
        for each in art.shapes
    ]
    scale = _PIXELS / max(art.width, art.height / 2)
    page = Box(0, 0, round(art.width * scale), round(art.height * scale))
    paper = Paper("", "en", page.width, page.height)
    draw(paper, art._replace(shapes=shapes), page)
    with Document(stream=paper.finish()) as document:
        return document[0].get_pixmap(background=(255, 255, 255)).tobytes()
