"""Line art as SVG."""

import re
from html import escape

from kiin.presentation.diagrams.line_art import Disc, Lettering, LineArt, Shape, Stroke

_WIDTH = 720
_FONTS = "'Noto Serif JP','Noto Serif CJK JP','Hiragino Mincho ProN','Yu Mincho',serif"
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
# From a letter's middle down to its baseline. Word processors ignore dominant-baseline.
_DROP = 0.37


def svg(art: LineArt, title: str) -> str:
    scale = _WIDTH / art.width
    height = round(art.height * scale)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
            f'viewBox="0 0 {_WIDTH} {height}" role="img" font-family="{_FONTS}" text-anchor="middle">',
            f"<title>{_text(title)}</title>",
            f'<rect width="{_WIDTH}" height="{height}" fill="#fff"/>',
            *(_element(shape, scale) for shape in art.shapes),
            "</svg>\n",
        ]
    )


def _element(shape: Shape, scale: float) -> str:
    def lengths(**cells: float) -> str:
        return " ".join(f'{name.replace("_", "-")}="{value * scale:.1f}"' for name, value in cells.items())

    if isinstance(shape, Stroke):
        (x1, y1), (x2, y2) = shape.start, shape.end
        return f'<line {lengths(x1=x1, y1=y1, x2=x2, y2=y2, stroke_width=shape.weight)} stroke="#000"/>'
    if isinstance(shape, Disc):
        place = lengths(cx=shape.centre[0], cy=shape.centre[1], r=shape.radius, stroke_width=shape.weight)
        return f'<circle {place} stroke="#000" fill="{"#000" if shape.is_inked else "#fff"}"/>'
    if isinstance(shape, Lettering):
        x, y = shape.centre
        turn = f' transform="rotate(180 {x * scale:.1f} {y * scale:.1f})"' if shape.is_turned else ""
        fill = ' fill="#fff"' if shape.is_white else ""
        place = lengths(x=x, y=y + shape.size * _DROP, font_size=shape.size)
        return f"<text {place}{fill}{turn}>{_text(shape.text)}</text>"
    return f'<rect {lengths(x=shape.left, y=shape.top, width=shape.width, height=shape.height)} fill="#ddd"/>'


def _text(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))
