"""A recorded game's tree as the viewer draws it, and lines that are played on from it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from kiin.catalogue import game_kind
from kiin.games.protocol import SIDES, MoveError
from kiin.records.tree import GameTree, TreeNode
from kiin.rulings import refusal


def follow(tree: GameTree, index: int, moves: Sequence[str]) -> int:
    """The node that these moves lead to. Those that the tree lacks are added to it. Raises Refused."""
    if not 0 <= index < len(tree.nodes):
        raise refusal("no_such_position")
    for text in moves:
        node = tree.nodes[index]
        try:
            move = node.position.parse_move(text)
            known = [child for child in node.children if tree.nodes[child].move == move]
            index = known[0] if known else tree.add(index, _after(node, move))
        except MoveError as error:
            raise refusal(error.reason, move=error.move) from None
    return index


def node_views(tree: GameTree) -> list[dict[str, Any]]:
    """Each has only the points that differ from its parent's. One that was cleared holds null."""
    # A node mostly follows its parent, and a board for every node would take a hundred megabytes.
    board = lru_cache(maxsize=2)(lambda index: tree.nodes[index].position.pieces())
    return [
        _view(tree.game, node, {} if node.parent is None else board(node.parent), board(index))
        for index, node in enumerate(tree.nodes)
    ]


def open_view(tree: GameTree, index: int) -> dict[str, Any]:
    """One node, with the moves that may be tried from it."""
    node = tree.nodes[index]
    before = {} if node.parent is None else tree.nodes[node.parent].position.pieces()
    return _view(tree.game, node, before, node.position.pieces()) | {"legal": node.position.legal_moves()}


def _after(node: TreeNode, move: str) -> TreeNode:
    return TreeNode(node.position.play(move), move=move, side=node.position.turn)


def _view(game: str, node: TreeNode, before: dict[str, str], after: dict[str, str]) -> dict[str, Any]:
    write = game_kind(game).notation.write_last
    return {
        "parent": node.parent,
        "ply": node.number,
        "turn": node.position.turn,
        "last": node.move and {"side": node.side, "move": node.move, "text": write(node.position, node.move)},
        "pieces": {point: after.get(point) for point, _ in before.items() ^ after.items()},
        "captures": {side: node.position.captures(side) for side in SIDES},
        "comment": node.comment,
    }
