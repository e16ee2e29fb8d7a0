"""SGF text to trees of properties. Nothing here knows what a property means.

Beyond FF[4], this takes what older programs and servers write, where it has one reading: text around the
trees, lower case in property names, a property given twice, no semicolon before a tree's first node, and a
`]` left unescaped in a text.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from kiin.records.lines import Lines
from kiin.records.protocol import Fault, Unreadable
from kiin.records.sgf.lexicon import (
    AFTER_VALUE,
    HEADLESS_START,
    NAME,
    STRAY_NODE,
    TOKEN,
    TREE_START,
    property_name,
)
from kiin.rulings import Fact

# Some servers open a variation for every move, so real games nest hundreds deep.
MAX_DEPTH = 100_000
MAX_NODES = 500_000

_OPEN_VALUE = re.compile(rf"(?:{NAME})?\s*+\[")
_CUT_NAME = re.compile(rf"(?:{NAME})?\s*+\Z")
_END_OF_TEXT = re.compile(rf"(?<!\\)\]{AFTER_VALUE}")
_LOST_PROPERTY = re.compile(r"(?<![A-Za-z])(?:A?[BW]|AE|SZ|Black|White)\W?\[|;\W*[BW]")
_LONGEST_MENDED = 10_000
_MOST_MENDED = 10_000


class Node(Struct, gc=False):
    """`properties` has each value as written, escapes and all. `offset` is where the node starts."""

    offset: int
    properties: dict[str, list[str]]


class Tree(Struct):
    nodes: list[Node]
    variations: list["Tree"]

    def main_line(self) -> list[Node]:
        tree, nodes = self, self.nodes.copy()
        while tree.variations:
            tree = tree.variations[0]
            nodes += tree.nodes
        return nodes


class Source:
    """The text of a file, and the places in it that faults name."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = Lines(text)

    def line_of(self, node: Node, name: str, value: str | None = None) -> int:
        return self.lines.at(self.span_of(node, name, value)[0])

    def span_of(self, node: Node, name: str, value: str | None = None) -> tuple[int, int]:
        """Where a value is. Found by reading the node again, so that a sound file pays nothing for it."""
        current = ""
        for token in TOKEN.finditer(self.text, node.offset):
            current = property_name(token[2]) if token[2] else current
            if current == name and value in (None, token[3]):
                return token.span(3)
        return node.offset, node.offset

    def unreadable(self, code: str, offset: int, **facts: Fact) -> Unreadable:
        return Unreadable(code, self.lines.at(offset), **facts)


class Excerpt(NamedTuple):
    """A game with the text before it. The last in a file has the text after it too."""

    source: Source
    tree: Tree
    start: int
    end: int
    span: tuple[int, int]  # of the tree alone
    notes: tuple[Fault, ...]


def parse_excerpts(source: Source, offset: int = 0) -> Iterator[Excerpt]:
    """Each game in turn. Raises Unreadable at the first fault, after the games before it."""
    text = source.text
    start = (
        TREE_START.search(text, offset) if offset else HEADLESS_START.match(text) or TREE_START.search(text)
    )
    while True:
        # Moves out here mean that a bracket was lost, and to skip them would shorten the game unseen.
        if stray := STRAY_NODE.search(text, offset, start.start() if start else len(text)):
            raise source.unreadable("moves_outside_game", stray.start())
        if start is None:
            break
        opening, notes = start.start(), list[Fault]()
        tree, end = _parse_tree(source, opening, notes)
        start = TREE_START.search(text, end)
        yield Excerpt(source, tree, offset, end if start else len(text), (opening, end), tuple(notes))
        offset = end
    if offset == 0:
        raise Unreadable("not_sgf" if text.strip() else "empty_file", 1)


def _parse_tree(source: Source, start: int, notes: list[Fault]) -> tuple[Tree, int]:
    """The tree that opens at `start`, and the offset after it."""
    text, tree = source.text, Tree([], [])
    parents: list[Tree] = []
    nodes = tree.nodes
    properties: dict[str, list[str]] | None = None  # of the node being read
    values: list[str] | None = None  # of the property being read
    room = MAX_NODES
    is_headless = text[start] != "("
    if is_headless:
        notes.append(Fault("no_opening_bracket", source.lines.at(start)))
    resume = start if is_headless else start + 1

    for _ in range(_MOST_MENDED):
        for token in TOKEN.finditer(text, resume):
            semicolon, name, value, mark = token.groups()
            # Nearly every token is a move, and taking it here spares it the tests below.
            if semicolon and name in ("B", "W") and room and not tree.variations:
                room -= 1
                values = [value]
                properties = {name: values}
                nodes.append(Node(token.start(1), properties))
                continue

            if semicolon or mark == ";" or (name and not nodes):
                offset = token.start(4 if mark else 1)
                if tree.variations:
                    raise source.unreadable("node_after_variations", offset)
                room -= 1
                if room < 0:
                    raise source.unreadable("too_many_nodes", offset, most=MAX_NODES)
                properties, values = {}, None
                nodes.append(Node(offset, properties))

            if name and properties is not None:
                values = properties.setdefault(name if name.isupper() else property_name(name), [])
                values.append(value)
            elif mark is None and values is not None:
                values.append(value)
            elif mark == "(" and nodes:
                if len(parents) >= MAX_DEPTH:
                    raise source.unreadable("nested_too_deep", token.start(4), most=MAX_DEPTH)
                parents.append(tree)
                tree = Tree([], [])
                parents[-1].variations.append(tree)
                nodes, properties, values = tree.nodes, None, None
            elif mark == ")" and nodes and not parents:
                return tree, token.end()
            elif mark == ")" and parents:
                tree = parents.pop()
                if not nodes:
                    tree.variations.pop()
                nodes, properties, values = tree.nodes, None, None
            elif mark not in (";", "\\r", "\\n"):
                break
        resume = _rest_of_text(source, token, values)
        if not (notes and notes[-1].code == "bracket_in_text"):
            notes.append(Fault("bracket_in_text", source.lines.at(token.start())))
    raise _unexpected(source, token)


def _rest_of_text(source: Source, token: re.Match[str], values: list[str] | None) -> int:
    """Takes what follows an unescaped `]` into its value, and answers where it ends. Raises Unreadable."""
    text, start = source.text, token.start()
    end = _END_OF_TEXT.search(text, start, start + _LONGEST_MENDED)
    if not (values and end) or len(values[-1]) > _LONGEST_MENDED:
        raise _unexpected(source, token)
    rest = text[start - 1 : end.start()]
    # What looks like a property is more likely damage, and to take it could lose a move unseen.
    if _LOST_PROPERTY.search(rest) or ("[" in rest and "[" not in values[-1]):
        raise _unexpected(source, token)
    values[-1] += rest
    return end.end()


def _unexpected(source: Source, token: re.Match[str]) -> Unreadable:
    text = source.text
    offset = token.start(2 if token[4] is None else 4)
    if _CUT_NAME.match(text, offset):
        return source.unreadable("game_not_closed", len(text.rstrip()) - 1)
    if token[4] and _OPEN_VALUE.match(text, offset):
        return source.unreadable("value_not_closed", offset)
    return source.unreadable("unexpected_text", offset, text=text[offset : offset + 20].splitlines()[0])
