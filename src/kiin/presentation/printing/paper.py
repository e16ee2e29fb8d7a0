"""Pages to draw on. Lengths are in points, from the top left corner."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Literal, NamedTuple

from kiin.presentation.language import Language, filled, phrase
from kiin.presentation.printing import typeface

words = partial(filled, "printing")
A4_SHORT, A4_LONG = 595.28, 841.89

Colour = tuple[float, float, float]
Point = tuple[float, float]
Align = Literal["left", "centre", "right"]

INK: Colour = (0.08, 0.07, 0.06)
FAINT: Colour = (0.38, 0.36, 0.33)

_SHARE_BEFORE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_LACKING = phrase("{stand_in} stands for a character that the font lacks: {codes}")


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down)

    def corners(self) -> list[Point]:
        right, bottom = self.left + self.width, self.top + self.height
        return [(self.left, self.top), (right, self.top), (right, bottom), (self.left, bottom)]


class Paper:
    """A document, drawn a page at a time. Text always lies above lines and fills."""

    def __init__(self, title: str, language: Language, width: float, height: float) -> None:
        from pylopdf import Document

        self.width, self.height = width, height
        self._language = language
        self._document = Document()
        self._document.set_metadata({"title": title, "creator": "Kiin"})
        self._open_page()

    def write(self, box: Box, text: str, size: float, align: Align = "centre", colour: Colour = INK) -> None:
        """Midway down the box, wrapped and made smaller as far as it must be to fit."""
        lines, size = typeface.fitted(text, size, box.width, box.height)
        top = box.top + (box.height - size * (1 + (len(lines) - 1) * typeface.LEADING)) / 2
        for number, line in enumerate(lines):
            left = box.left + (box.width - typeface.width(line, size)) * _SHARE_BEFORE[align]
            self.put((left, top + number * size * typeface.LEADING), line, size, colour)

    def put(self, top_left: Point, text: str, size: float, colour: Colour = INK) -> None:
        baseline = top_left[0], top_left[1] + size * typeface.ASCENT
        self._shape.insert_text(
            baseline, self._printable(text), fontsize=size, font=typeface.font(), color=colour
        )

    def put_sideways(self, top_left: Point, text: str, size: float) -> None:
        """Turned clockwise, to be read downwards."""
        baseline = top_left[1], self.width - top_left[0] - size * (1 - typeface.ASCENT)
        self._turned.setdefault(270, []).append((baseline, self._printable(text), size))

    def put_upside_down(self, bottom_right: Point, text: str, size: float) -> None:
        baseline = self.width - bottom_right[0], self.height - bottom_right[1] + size * typeface.ASCENT
        self._turned.setdefault(180, []).append((baseline, self._printable(text), size))

    def rule(self, start: Point, end: Point, weight: float, colour: Colour = INK) -> None:
        self._shape.draw_line(start, end)
        self._shape.finish(width=weight, color=colour, closePath=False)

    def outline(self, corners: Sequence[Point], weight: float, colour: Colour = INK) -> None:
        self._shape.draw_polyline(corners)
        self._shape.finish(width=weight, color=colour)

    def fill(self, corners: Sequence[Point], colour: Colour) -> None:
        self._shape.draw_polyline(corners)
        self._shape.finish(color=None, fill=colour)

    def ring(
        self, centre: Point, radius: float, weight: float, colour: Colour, fill: Colour | None = None
    ) -> None:
        self._shape.draw_circle(centre, radius)
        self._shape.finish(width=weight, color=colour, fill=fill)

    def arcs(self, points: Sequence[Point], towards: Point, weight: float, colour: Colour) -> None:
        """From each point to the next, bent towards one place."""
        for start, end in pairwise(points):
            self._shape.draw_curve(start, towards, end)
        self._shape.finish(width=weight, color=colour)

    def turn_page(self) -> None:
        self._close_page()
        self._open_page()

    def finish(self) -> bytes:
        self._close_page()
        with self._document as document:
            return document.tobytes(garbage=4, deflate=True, object_streams=True)

    def _printable(self, text: str) -> str:
        shown, lacking = typeface.printable(text)
        self._lacking.update(dict.fromkeys("".join(lacking)))
        return shown

    def _open_page(self) -> None:
        self._page = self._document.new_page(width=self.width, height=self.height)
        # One shape for the whole page embeds the font once.
        self._shape = self._page.new_shape()
        self._turned: dict[int, list[tuple[Point, str, float]]] = {}
        self._lacking: dict[str, None] = {}

    def _close_page(self) -> None:
        if self._lacking:
            codes = " ".join(f"U+{ord(character):04X}" for character in self._lacking)
            note = words(_LACKING, self._language, stand_in=typeface.STAND_IN, codes=codes)
            self.write(Box(40, self.height - 25, self.width - 80, 11), note, 7, "left", FAINT)
        self._shape.commit()
        for angle, texts in self._turned.items():
            # The library sets only level text, so the page is turned under it.
            self._page.set_rotation(angle)
            with self._page.new_shape() as shape:
                for baseline, text, size in texts:
                    shape.insert_text(baseline, text, fontsize=size, font=typeface.font(), color=INK)
            self._page.set_rotation(0)
