"""SGF to SGF in UTF-8. The text is kept as it is but for CA, so that nothing can be lost."""

from typing import cast

from kiin.records.protocol import Conversion, Replay, Target
from kiin.records.sgf.syntax import Excerpt


def _rewrite(games: list[Replay]) -> Conversion:
    excerpts = (cast(Excerpt, game.record) for game in games)
    return Conversion("".join(_declaring_utf8(game, game.start, game.end) for game in excerpts))


def write_trees_alone(games: list[Replay]) -> Conversion:
    """Without the text around them, which may be somebody's letter."""
    excerpts = (cast(Excerpt, game.record) for game in games)
    return Conversion("".join(f"{_declaring_utf8(game, *game.span)}\n" for game in excerpts))


def _declaring_utf8(game: Excerpt, first: int, last: int) -> str:
    text, root = game.source.text, game.tree.nodes[0]
    if "CA" in root.properties:
        # The value runs past its token if it holds an unescaped bracket.
        start, declaration = game.source.span_of(root, "CA")[0], "UTF-8"
        end = start + len(root.properties["CA"][0])
    else:
        start = end = root.offset + (text[root.offset] == ";")
        declaration = "CA[UTF-8]"
    opening = game.span[0]
    before = text[first:opening] + ("" if text[opening] == "(" else "(") + text[opening:start]
    return before + declaration + text[end:last]


TARGETS = {"sgf": Target(_rewrite)}
