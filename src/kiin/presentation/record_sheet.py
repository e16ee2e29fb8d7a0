"""A game's record sheet (棋譜用紙) on A4: figures of numbered stones, or the moves and the last position."""

import re
from collections.abc import Sequence

from kiin.catalogue import game_kind
from kiin.games.protocol import BLACK, SIDES, WHITE
from kiin.presentation.diagrams.figure import Figure
from kiin.presentation.diagrams.line_art import line_art
from kiin.presentation.language import Language, phrase
from kiin.presentation.printing.art import draw
from kiin.presentation.printing.paper import A4_LONG, A4_SHORT, FAINT, Box, Paper
from kiin.presentation.record_faults import SIDE_NAMES
from kiin.presentation.record_figures import (
    Plate,
    numbered_plate,
    player,
    position_plate,
    shortened,
    side_mark,
    stretches,
)
from kiin.presentation.record_reports import say, word_points
from kiin.records.protocol import Unreadable
from kiin.records.tree import GameTree, TreeNode

MAX_PAGES = 40

_SGF_RESULT = re.compile(r"([BW])\+(?:([0-9]{1,3}(?:\.[0-9]{1,2})?)|([RTF])[A-Za-z]*)?")
_WINS = {
    "R": phrase("{side} wins by resignation"),
    "T": phrase("{side} wins on time"),
    "F": phrase("{side} wins by forfeit"),
    None: phrase("{side} wins"),
}
_NO_WINNER = {"Void": phrase("No result"), "Draw": phrase("A draw"), "0": phrase("A draw")}

_LEFT, _TOP, _BOTTOM = 42, 152, A4_LONG - 52
_WIDTH = A4_SHORT - 2 * _LEFT
_ROW, _CAPTION = 21, 24
_COLUMNS, _ROWS = 6, 36
_MOVE_ROW = (_BOTTOM - _TOP) / _ROWS
# The last position takes this much of the foot of a page.
_DIAGRAM_ROWS = 14


def record_sheet(tree: GameTree, language: Language, moves_per_figure: int = 100) -> bytes:
    """The main line as a PDF. Raises Unreadable if that would take more than MAX_PAGES."""
    line = tree.main_line()
    last = position_plate(tree.game, line[-1], BLACK, language)
    sheet = _Sheet(tree, last.figure, language)
    if last.figure.has_squares:
        sheet.list_moves(line, last)
    else:
        sheet.show_figures(list(stretches(line, moves_per_figure)), last)
    return sheet.paper.finish()


def word_result(written: str, language: Language) -> str:
    """SGF's codes are put into words."""
    if written in _NO_WINNER:
        return say(language, _NO_WINNER[written])
    found = _SGF_RESULT.fullmatch(written)
    if found is None:
        return shortened(written)
    side = say(language, SIDE_NAMES[BLACK if found[1] == "B" else WHITE])
    if found[2]:
        margin = word_points(float(found[2]), language)
        return say(language, phrase("{side} wins by {margin}"), side=side, margin=margin)
    return say(language, _WINS[found[3]], side=side)


class _Sheet:
    def __init__(self, tree: GameTree, figure: Figure, language: Language) -> None:
        self._tree, self._figure, self._language = tree, figure, language
        self._title = shortened(tree.details.event or say(language, phrase("Game record")))
        self.paper = Paper(self._title, language, A4_SHORT, A4_LONG)

    def show_figures(self, parts: list[Sequence[TreeNode]], last: Plate) -> None:
        for page in range(pages := max(1, len(parts))):
            self._open_page(page, pages)
            plate = numbered_plate(self._tree.game, parts[page], self._language) if parts else last
            caption = say(
                self._language, phrase("Figure {number}: {moves}"), number=page + 1, moves=plate.caption
            )
            top = self._show(plate._replace(caption=caption) if parts else plate, _TOP, _WIDTH + _CAPTION) + 4
            columns = 6 if len(plate.notes) <= 36 else 10
            height = min(17, (_BOTTOM - top) / (len(plate.notes) // columns + 1))
            for index, note in enumerate(plate.notes):
                row, column = divmod(index, columns)
                box = Box(_LEFT + column * _WIDTH / columns, top + row * height, _WIDTH / columns - 3, height)
                self.paper.write(box, note, min(11, height * 0.8, 70 / columns), "left")

    def list_moves(self, line: list[TreeNode], last: Plate) -> None:
        write = game_kind(self._tree.game).notation.write_last
        played = [node for node in line if node.move]
        full, beside_diagram = _COLUMNS * _ROWS, _COLUMNS * (_ROWS - _DIAGRAM_ROWS)
        pages = 1 + max(0, -(-(len(played) - beside_diagram) // full))
        for page in range(pages):
            self._open_page(page, pages)
            nodes = played[page * full : (page + 1) * full]
            # An even number of rows keeps each side's moves level across the columns.
            rows = _ROWS if page < pages - 1 else -(-len(nodes) // (2 * _COLUMNS)) * 2
            for index in range(rows * _COLUMNS):
                column, row = divmod(index, rows)
                box = Box(
                    _LEFT + column * _WIDTH / _COLUMNS, _TOP + row * _MOVE_ROW, _WIDTH / _COLUMNS, _MOVE_ROW
                )
                self.paper.outline(box.corners(), 0.35, FAINT)
                if index < len(nodes):
                    node = nodes[index]
                    move = write(node.position, str(node.move))
                    self._write_move(box, node.number, side_mark(self._figure, node.side or BLACK) + move)
        top = _TOP + rows * _MOVE_ROW + 6
        self._show(last, top, min(_BOTTOM - top, 440))

    def _write_move(self, box: Box, number: int, move: str) -> None:
        self.paper.write(box._replace(width=17), str(number), 8, "right", FAINT)
        self.paper.write(box._replace(left=box.left + 20, width=box.width - 21), move, 11, "left")

    def _show(self, plate: Plate, top: float, height: float) -> float:
        """Answers where the plate ends."""
        self.paper.write(Box(_LEFT, top, _WIDTH, _CAPTION), plate.caption, 12)
        box = Box(_LEFT, top + _CAPTION, _WIDTH, height - _CAPTION)
        return box.top + draw(self.paper, line_art(plate.figure), box)

    def _open_page(self, page: int, pages: int) -> None:
        if pages > MAX_PAGES:
            raise Unreadable("too_many_pages", most=MAX_PAGES)
        paper, details, language = self.paper, self._tree.details, self._language
        if page:
            paper.turn_page()
        paper.write(Box(_LEFT, 36, _WIDTH, 32), self._title, 19)
        is_counted = (details.handicap or "").isdecimal()
        handicap = phrase("Handicap: {handicap} stones") if is_counted else phrase("Handicap: {handicap}")
        terms = [
            details.handicap and say(language, handicap, handicap=details.handicap),
            details.komi is not None and say(language, phrase("Komi: {komi:g}"), komi=details.komi),
        ]
        moves = say(language, phrase("Moves: {moves}"), moves=self._tree.nodes[self._tree.main_end].number)
        cells = [
            *(player(details, side, self._figure, language) for side in SIDES),
            say(language, phrase("Date: {date}"), date=details.date or ""),
            say(language, phrase("Place: {place}"), place=shortened(details.place or "")),
            "　".join(each for each in (*terms, moves) if isinstance(each, str)),
            say(language, phrase("Result: {result}"), result=word_result(details.result or "", language)),
        ]
        for index, text in enumerate(cells):
            row, column = divmod(index, 2)
            box = Box(_LEFT + column * _WIDTH / 2, 76 + row * _ROW, _WIDTH / 2, _ROW)
            paper.outline(box.corners(), 0.35, FAINT)
            paper.write(box.inset(6, 1), text, 10.5 if row else 13, "left")
        paper.outline(Box(_LEFT, 76, _WIDTH, 3 * _ROW).corners(), 0.9)
        paper.write(Box(_LEFT, _BOTTOM + 10, _WIDTH, 12), f"{page + 1} / {pages}", 8, "right", FAINT)
