"""An SGF game as a tree of positions."""

import re
from typing import cast

from kiin.games.go.position import PASS, GoPosition
from kiin.games.protocol import BLACK, WHITE, IllegalMove, Position, Side
from kiin.records.protocol import Fault, Replay, Unreadable
from kiin.records.sgf.game_info import GameInfo
from kiin.records.sgf.lexicon import simple_text, text_of
from kiin.records.sgf.meaning import interpret, steps_of
from kiin.records.sgf.points import PASS_POINT
from kiin.records.sgf.replay import empty_line, illegal_move
from kiin.records.sgf.rules import Line
from kiin.records.sgf.syntax import Excerpt, Node, Source
from kiin.records.tree import Details, GameTree, TreeNode, iso_date

# One short node can change every point, so the limit on nodes is not enough.
MAX_CHANGES = 200_000

# CyberOro and the Nihon Ki-in write results in words, and have TE for the event and RD for the date.
_WINS: dict[Side, re.Pattern[str]] = {
    BLACK: re.compile(r"^b(?:lack)? ?(?:\+|wins|$)|[黒黑흑][^白백]{0,20}[勝胜승]", re.IGNORECASE),
    WHITE: re.compile(r"^w(?:hite)? ?(?:\+|wins|$)|[白백][^黒黑흑]{0,20}[勝胜승]", re.IGNORECASE),
}


def grow(game: Replay) -> GameTree:
    """Empty nodes are left out, and the set-up before the first move is the root's. Raises Unreadable."""
    excerpt = cast(Excerpt, game.record)
    record = interpret(excerpt.source, excerpt.tree)
    line = empty_line(record.info)
    if record.implied:
        line.arrange(record.implied)
    details = _details(record.info, excerpt.tree.main_line())
    tree = GameTree(game.game, details, [TreeNode(line.position)], game.illegal, (*game.doubts, *game.notes))

    waiting = [(excerpt.tree, 0, line.bookmark(), True)]
    is_noted, room = False, MAX_CHANGES
    while waiting and room >= 0:
        branch, index, bookmark, is_main = waiting.pop()
        line.rewind(bookmark)
        try:
            for node in branch.nodes:
                index = _take(tree, index, excerpt.source, line, node, is_trunk=branch is excerpt.tree)
                if is_main:
                    tree.main_end = index
                room -= len(tree.nodes[index].changes)
                if room < 0:
                    break
        except Unreadable as error:
            if not (is_main or is_noted):
                tree.notes += (Fault("in_variation", error.fault.line, cause=error.fault),)
                is_noted = True
            continue
        bookmark = line.bookmark()
        waiting += [
            (each, index, bookmark, is_main and each is branch.variations[0])
            for each in reversed(branch.variations)
        ]
    if room < 0:
        raise Unreadable("too_many_changes", game.line, most=MAX_CHANGES)
    return tree


def position_key(position: Position) -> str:
    """The stones alone, and the same however the board is turned or mirrored."""
    board = cast(GoPosition, position)
    width, stride = board.grid.width, board.grid.stride
    # Binary digits read as hexadecimal leave room to add the colours, with no loop over the points.
    digits = int(f"{board.black:b}", 16) + 2 * int(f"{board.white:b}", 16)
    cells = f"{digits:0{stride * board.grid.height}x}"[::-1]
    rows = [cells[start : start + width] for start in range(0, len(cells), stride)]
    columns = [cells[column::stride] for column in range(width)]
    views = ["/".join(lines) for lines in (rows, rows[::-1], columns, columns[::-1])]
    return min(*views, *(view[::-1] for view in views))


def _take(tree: GameTree, parent: int, source: Source, line: Line, node: Node, *, is_trunk: bool) -> int:
    """Answers the index of the line's last node. Raises Unreadable."""
    arrangement, move = steps_of(source, line.position.grid, node)
    comment = "\n".join(map(text_of, node.properties["C"])).strip() if "C" in node.properties else ""
    before = line.position
    if arrangement:
        line.arrange(arrangement)
    root, is_at_start = tree.nodes[0], is_trunk and parent == 0
    changes = _changes(before, line.position) if arrangement and not is_at_start else {}
    if is_at_start:
        root.position = line.position
        if move is None and not root.comment:
            root.comment, comment = comment, ""
    if move is None:
        is_empty = not (changes or comment)
        return (
            parent
            if is_empty
            else tree.add(parent, TreeNode(line.position, comment=comment, changes=changes))
        )
    try:
        line.play(move)
    except IllegalMove as error:
        fault = illegal_move(source, move, tree.nodes[parent].number + 1, error, before.grid.height)
        raise Unreadable(fault.code, fault.line, **fault.facts) from None
    name = PASS if move.point == PASS_POINT else before.grid.names[move.point]
    return tree.add(
        parent, TreeNode(line.position, move=name, side=move.side, comment=comment, changes=changes)
    )


def _changes(before: GoPosition, after: GoPosition) -> dict[str, str | None]:
    names_of = after.grid.names_of
    return {
        **dict.fromkeys(names_of((before.black | before.white) & ~(after.black | after.white))),
        **dict.fromkeys(names_of(after.black & ~before.black), BLACK),
        **dict.fromkeys(names_of(after.white & ~before.white), WHITE),
    }


def _details(info: GameInfo, nodes: list[Node]) -> Details:
    stated = {name: values[0] for node in reversed(nodes) for name, values in node.properties.items()}

    def first(*names: str) -> str | None:
        return next(filter(None, (simple_text(stated.get(name, "")).strip() for name in names)), None)

    result = first("RE")
    return Details(
        black=info.black,
        white=info.white,
        black_rank=first("BR"),
        white_rank=first("WR"),
        date=iso_date(first("DT", "RD")),
        # FF[4]'s own TE marks a good move with a digit.
        event=first("EV", *(["TE"] if len(stated.get("TE", "")) > 1 else []), "GN"),
        place=first("PC"),
        result=result,
        winner=next((side for side, wins in _WINS.items() if wins.search(result or "")), None),
        handicap=str(info.handicap) if info.handicap >= 2 else None,
        komi=info.komi if first("KM", "KO") and not isinstance(info.komi, Fault) else None,
    )
