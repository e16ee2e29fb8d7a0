"""A stretch of a recorded game as a figure, with the words that go with it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kiin.games.protocol import BLACK, WHITE, Side
from kiin.presentation.diagrams import scene_figure
from kiin.presentation.diagrams.figure import Figure, Piece, Scene, places
from kiin.presentation.go_points import as_read
from kiin.presentation.language import Language, phrase
from kiin.presentation.record_reports import say
from kiin.records.tree import Details, TreeNode

_STONES: dict[Side, str] = {BLACK: "●", WHITE: "○"}
_PIECES: dict[Side, str] = {BLACK: "☗", WHITE: "☖"}
_LONGEST_TEXT = 60


class Plate(NamedTuple):
    """`notes` are for the moves that the figure cannot show."""

    figure: Figure
    caption: str
    notes: list[str]


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"


def side_mark(figure: Figure, side: Side) -> str:
    return (_PIECES if figure.has_squares else _STONES)[side]


def player(details: Details, side: Side, figure: Figure, language: Language) -> str:
    name, rank = (details.black, details.black_rank) if side == BLACK else (details.white, details.white_rank)
    if rank:
        # Imported here, as it brings every book's wording, which takes as long to load as a diagram to draw.
        from kiin.presentation.wording.terms import rank_name

        rank = rank_name(rank[:_LONGEST_TEXT], language)
    return shortened(" ".join(filter(None, (side_mark(figure, side), name, rank))))


def position_plate(game: str, node: TreeNode, near: Side, language: Language) -> Plate:
    figure = scene_figure(Scene(game, node.position, language, node.move, node.side), near)
    if node.side is None:
        english = phrase("After move {number}") if node.number else phrase("Before the first move")
        return Plate(figure, say(language, english, number=node.number), [])
    written = say(language, phrase("pass")) if figure.last_place is None else figure.last_move
    move = f"{side_mark(figure, node.side)}{written}"
    return Plate(
        figure, say(language, phrase("After move {number}, {move}"), number=node.number, move=move), []
    )


def numbered_plate(game: str, line: Sequence[TreeNode], language: Language) -> Plate:
    """The stones of the first node, and the later ones by number. As in print, captured stones stay."""
    before, *played = line
    figure = scene_figure(Scene(game, before.position, language), BLACK)
    layout = before.position.layout()
    place_of, stones, notes = places(layout.columns, layout.rows), dict(figure.pieces), []
    for node in played:
        for point, kind in node.changes.items():
            stones.pop(place_of[point], None)
            if kind:
                stones[place_of[point]] = Piece(BLACK if kind == BLACK else WHITE)
        if node.move is None or node.side is None:
            continue
        place, move = place_of.get(node.move), f"{_STONES[node.side]}{node.number}"
        if place is None:
            notes.append(say(language, phrase("{move} passes"), move=move))
        elif place in stones:
            point = stones[place].label or as_read(node.move, node.position, language)
            notes.append(say(language, phrase("{move} at {point}"), move=move, point=point))
        else:
            stones[place] = Piece(node.side, label=str(node.number))
    caption = say(language, phrase("Moves {first}–{last}"), first=before.number + 1, last=line[-1].number)
    return Plate(figure._replace(pieces=stones), caption, notes)


def stretches(line: Sequence[TreeNode], moves: int) -> Iterator[Sequence[TreeNode]]:
    """Each starts with the last node of the one before. A set-up would hide moves, so it starts another."""
    first = 0
    for index, node in enumerate(line):
        has_moves = index > 0 and line[index - 1].number > line[first].number
        if has_moves and (node.changes or (node.move and (node.number - 1) % moves == 0)):
            yield line[first:index]
            first = index - 1
    if line[-1].number > line[first].number:
        yield line[first:]
