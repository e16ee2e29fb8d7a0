"""The gold border of a certificate: a band of interlocking rings (七宝) between rules."""

from kiin.presentation.printing.paper import Box, Colour, Paper

GOLD: Colour = (0.66, 0.51, 0.18)
_PALE_GOLD: Colour = (0.97, 0.93, 0.80)
_WHITE: Colour = (1, 1, 1)
# Clear of the edge that a home printer cannot reach.
_MARGIN = 30
_BAND = 22


def draw_frame(paper: Paper) -> None:
    across, down = (int((side - 2 * _MARGIN) // _BAND) for side in (paper.width, paper.height))
    width, height = across * _BAND, down * _BAND
    outer = Box((paper.width - width) / 2, (paper.height - height) / 2, width, height)
    inner = outer.inset(_BAND, _BAND)
    paper.fill(outer.corners(), _PALE_GOLD)
    paper.fill(inner.corners(), _WHITE)
    for column in range(across):
        for row in range(down) if column in (0, across - 1) else (0, down - 1):
            _draw_tile(paper, Box(outer.left + column * _BAND, outer.top + row * _BAND, _BAND, _BAND))
    for box, weight in ((outer.inset(-3.5, -3.5), 2), (outer, 0.7), (inner, 1.2), (inner.inset(4, 4), 0.4)):
        paper.outline(box.corners(), weight, GOLD)


def _draw_tile(paper: Paper, tile: Box) -> None:
    radius = _BAND / 2
    x, y = tile.left + radius, tile.top + radius
    paper.ring((x, y), radius, 0.6, GOLD)
    points = [(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y), (x, y - radius)]
    paper.arcs(points, (x, y), 0.6, GOLD)
    paper.fill([(x, y - 2.6), (x + 2.6, y), (x, y + 2.6), (x - 2.6, y)], GOLD)
