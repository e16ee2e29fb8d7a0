"""A position from a record as SVG or PNG, for a newsletter."""

from kiin.games.protocol import BLACK, SIDES, Side
from kiin.presentation.diagrams.line_art import Lettering, LineArt, Shape, line_art
from kiin.presentation.diagrams.svg import svg
from kiin.presentation.language import Language
from kiin.presentation.printing.art import png
from kiin.presentation.record_figures import Plate, numbered_plate, player, position_plate
from kiin.records.tree import GameTree

# A figure with more would have numbers too small, and notes too many, to read.
MAX_NUMBERED = 500
_NOTES_IN_ROW = 5


def diagram_svg(
    tree: GameTree,
    language: Language,
    node: int | None = None,
    numbered_from: int | None = None,
    near: Side = BLACK,
) -> str:
    """`node` is an index into the tree, by default the main line's end. Only stones can be numbered."""
    plate = _plate(tree, language, node, numbered_from, near)
    return svg(_captioned(tree, plate, language), plate.caption)


def diagram_png(
    tree: GameTree,
    language: Language,
    node: int | None = None,
    numbered_from: int | None = None,
    near: Side = BLACK,
) -> bytes:
    """The same picture, 1,440 pixels wide unless it is very tall."""
    return png(_captioned(tree, _plate(tree, language, node, numbered_from, near), language))


def _plate(
    tree: GameTree, language: Language, node: int | None, numbered_from: int | None, near: Side
) -> Plate:
    line = tree.line_to(tree.main_end if node is None else node)
    plate, last = position_plate(tree.game, line[-1], near, language), line[-1].number
    if numbered_from is None or not 1 <= numbered_from <= last or plate.figure.has_squares:
        return plate
    first = max(numbered_from, last - MAX_NUMBERED + 1)
    before = max(index for index, each in enumerate(line) if each.number < first)
    return numbered_plate(tree.game, line[before:], language)


def _captioned(tree: GameTree, plate: Plate, language: Language) -> LineArt:
    art, details = line_art(plate.figure), tree.details
    players = "　".join(player(details, side, plate.figure, language) for side in SIDES)
    rows = [
        (plate.caption, 30),
        *([(players, 34)] if details.black or details.white else []),
        *(
            ("　".join(plate.notes[at : at + _NOTES_IN_ROW]), 40)
            for at in range(0, len(plate.notes), _NOTES_IN_ROW)
        ),
    ]
    shapes: list[Shape] = [*art.shapes]
    top = art.height + art.width / 100
    for text, letters_across in rows:
        width = sum(0.62 if letter.isascii() else 1 for letter in text) + 2
        size = art.width / max(letters_across, width)
        shapes.append(Lettering((art.width / 2, top + size * 0.75), text, size))
        top += size * 1.5
    return LineArt(art.width, top + art.width / 60, shapes)
