"""A recorded game with its variations, whatever its game or format."""

import hashlib
import re
import unicodedata
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from kiin.games.protocol import SIDES, Position, Side
from kiin.records.eras import ERA_YEAR, western_year
from kiin.records.protocol import Conversion, Fault, Replay

_DATE = re.compile(
    r"(?<![0-9])([0-9]{4})(?:\s?[-/.年년]\s?([0-9]{1,2})(?:\s?[-/.月월]\s?([0-9]{1,2}))?|(\d\d)(\d\d))?"
)
_ERA_YEAR = re.compile(rf"(?<![a-z0-9]){ERA_YEAR}(?=\s?[-/.年])")


class TreeNode(Struct, gc=False):
    """`position` is the one after the node, and `number` counts the moves that lead to it.

    `changes` are made by hand before the move, if there is one: each point's new piece, or None for none.
    `parent` and `children` are indexes into the tree's nodes. The first child continues the line.
    """

    position: Position
    parent: int | None = None
    number: int = 0
    move: str | None = None
    side: Side | None = None
    comment: str = ""
    changes: dict[str, str | None] = {}
    children: list[int] = []


class Details(Struct, frozen=True, kw_only=True):
    """What a record says of its game. `date` is ISO, perhaps with no day or month. `result` is as written."""

    black: str | None = None
    white: str | None = None
    black_rank: str | None = None
    white_rank: str | None = None
    date: str | None = None
    event: str | None = None
    place: str | None = None
    result: str | None = None
    winner: Side | None = None
    handicap: str | None = None
    komi: float | None = None


class GameTree(Struct):
    """`nodes` is flat, with the root first and each node after its parent, so no walk needs recursion.

    A line stops before an illegal move. `illegal` is the main line's, and `notes` name one in a variation.
    """

    game: str
    details: Details
    nodes: list[TreeNode]
    illegal: Fault | None = None
    notes: tuple[Fault, ...] = ()
    main_end: int = 0  # where a main line stops short, a variation may go on from its last node

    @property
    def start(self) -> Position:
        return self.nodes[0].position

    def add(self, parent: int, node: TreeNode) -> int:
        """Answers the node's index."""
        node.parent, node.number = parent, self.nodes[parent].number + (node.move is not None)
        self.nodes[parent].children.append(len(self.nodes))
        self.nodes.append(node)
        return len(self.nodes) - 1

    def line_to(self, index: int) -> list[TreeNode]:
        """From the root to this node."""
        line = [self.nodes[index]]
        while (parent := line[-1].parent) is not None:
            line.append(self.nodes[parent])
        return line[::-1]

    def main_line(self) -> list[TreeNode]:
        return self.line_to(self.main_end)

    def after_move(self, number: int) -> int:
        """The index of the main line's node with this move, or of its last if it has fewer."""
        index = 0
        while self.nodes[index].number < number and index != self.main_end:
            index = self.nodes[index].children[0]
        return index

    def fingerprint(self) -> str:
        """Of the first position and the main line alone. Names and closing passes differ between copies."""
        line = self.main_line()
        played = [index for index, node in enumerate(line) if node.move not in (None, "pass")]
        first, last = (played[0], played[-1]) if played else (len(line), 0)
        start = line[first - 1].position
        layout = start.layout()
        parts = [
            (self.game, len(layout.columns), len(layout.rows), sorted(start.pieces().items())),
            [sorted(start.captures(side).items()) for side in SIDES],
            *(
                (node.side, node.move, sorted(node.changes.items()))
                for node in line[first : last + 1]
                if node.move or node.changes
            ),
        ]
        return _digest(parts).hex()

    def annotations(self) -> frozenset[bytes]:
        """A digest of each step of a variation and each line of a comment, with the moves that lead to it."""
        main = {0, *(node.children[0] for node in self.main_line()[:-1])}
        paths: list[bytes] = []
        found = set()
        for index, node in enumerate(self.nodes):
            path = b"" if node.parent is None else paths[node.parent]
            if node.move or (node.changes and index not in main):
                path = _digest((path, node.side, node.move, sorted(node.changes.items())))
                if index not in main:
                    found.add(path)
            paths.append(path)
            found |= {_digest((path, words)) for line in node.comment.splitlines() if (words := line.split())}
        return frozenset(found)


class Keeping(NamedTuple):
    """How a game that has been read becomes a tree, and a text of its own.

    `position_key` is equal for positions that a search takes to be the same.
    """

    grow: Callable[[Replay], GameTree]
    write: Callable[[list[Replay]], Conversion]
    position_key: Callable[[Position], str]


def iso_date(text: str | None) -> str | None:
    """The first date in the text that starts with its year, as far as it is known."""
    folded = unicodedata.normalize("NFKC", (text or "")[:100]).lower()
    converted = _ERA_YEAR.sub(lambda found: str(western_year(found[1], found[2])), folded)
    # Where a date is given both ways, the fuller one is taken.
    return max(_western_date(folded), _western_date(converted), key=lambda found: len(found or ""))


def _digest(value: object) -> bytes:
    return hashlib.sha256(repr(value).encode()).digest()[:16]


def _western_date(text: str) -> str | None:
    found = _DATE.search(text)
    if found is None:
        return None
    year, month, day = int(found[1]), int(found[2] or found[4] or 0), int(found[3] or found[5] or 0)
    try:
        return date(year, month or 1, day or 1).isoformat()[: 10 if month and day else 7 if month else 4]
    except ValueError:
        return None
