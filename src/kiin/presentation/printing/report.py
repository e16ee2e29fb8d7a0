"""An upright A4 document of ruled tables and notes, which flow from page to page."""

from collections.abc import Sequence
from typing import NamedTuple

from kiin.presentation.language import Language
from kiin.presentation.printing import typeface
from kiin.presentation.printing.paper import A4_LONG, A4_SHORT, FAINT, Align, Box, Colour, Paper

_MARGIN = 38
_WIDTH = A4_SHORT - 2 * _MARGIN
_BOTTOM = A4_LONG - 46
_CAPTION, _ROW, _GAP = 21, 21, 9
_NOTE_LEADING = 1.45
_TINT: Colour = (0.95, 0.93, 0.88)


class GridColumn(NamedTuple):
    """`share` is its width relative to the other columns."""

    heading: str
    share: float
    align: Align = "centre"
    size: float = 10.5


class Grid(NamedTuple):
    """A cell that is None is struck through, as where a player would meet themselves."""

    caption: str
    columns: Sequence[GridColumn]
    rows: Sequence[Sequence[str | None]]


class Report:
    """`standing` says when it was issued, and is repeated with the title at the foot of each page."""

    def __init__(self, issuer: str, title: str, standing: str, language: Language) -> None:
        self._paper = paper = Paper(title, language, A4_SHORT, A4_LONG)
        self._footer = f"{title} | {standing}"
        self._page = 1
        paper.write(Box(_MARGIN, 34, _WIDTH * 0.62, 22), issuer, 11, "left")
        paper.write(Box(_MARGIN + _WIDTH * 0.64, 34, _WIDTH * 0.36, 22), standing, 10, "right")
        paper.write(Box(_MARGIN, 58, _WIDTH, 32), title, 21)
        for y, weight in ((95, 1.2), (97.5, 0.4)):
            paper.rule((_MARGIN, y), (_MARGIN + _WIDTH, y), weight)
        self._top: float = 104

    def grid(self, grid: Grid) -> None:
        """Kept whole on one page."""
        height = _ROW * (len(grid.rows) + 1)
        top = self._take(_CAPTION + height + _GAP) + _CAPTION
        paper = self._paper
        paper.write(Box(_MARGIN, top - _CAPTION, _WIDTH, _CAPTION), grid.caption, 13, "left")
        paper.fill(Box(_MARGIN, top, _WIDTH, _ROW).corners(), _TINT)
        scale = _WIDTH / sum(column.share for column in grid.columns)
        left: float = _MARGIN
        for place, column in enumerate(grid.columns):
            head = Box(left, top, column.share * scale, _ROW)
            paper.write(head.inset(2, 1), column.heading, 8.5)
            for number, row in enumerate(grid.rows, 1):
                self._cell(head._replace(top=top + number * _ROW), row[place], column)
            paper.rule((left, top), (left, top + height), 0.35, FAINT)
            left += head.width
        for number in range(1, len(grid.rows) + 1):
            paper.rule((_MARGIN, top + number * _ROW), (left, top + number * _ROW), 0.35, FAINT)
        paper.outline(Box(_MARGIN, top, _WIDTH, height).corners(), 0.9)

    def notes(self, paragraphs: Sequence[str], size: float = 8.5) -> None:
        lines = [line for text in paragraphs for line in typeface.wrapped(text, size, _WIDTH)]
        top = self._take(len(lines) * size * _NOTE_LEADING + _GAP / 2)
        for number, line in enumerate(lines):
            self._paper.put((_MARGIN, top + number * size * _NOTE_LEADING), line, size)

    def finish(self) -> bytes:
        self._write_footer()
        return self._paper.finish()

    def _cell(self, box: Box, text: str | None, column: GridColumn) -> None:
        if text is None:
            self._paper.rule(box.corners()[0], box.corners()[2], 0.35, FAINT)
        elif text:
            self._paper.write(
                box.inset(5 if column.align == "left" else 1.5, 1), text, column.size, column.align
            )

    def _take(self, height: float) -> float:
        """The top of a space of this height, on a new page if this one is too full."""
        if self._top + height > _BOTTOM:
            self._write_footer()
            self._paper.turn_page()
            self._page += 1
            self._top = _MARGIN
        self._top += height
        return self._top - height

    def _write_footer(self) -> None:
        box = Box(_MARGIN, _BOTTOM + 6, _WIDTH, 12)
        self._paper.write(box, self._footer, 7.5, "left", FAINT)
        self._paper.write(box, str(self._page), 7.5, "right", FAINT)
