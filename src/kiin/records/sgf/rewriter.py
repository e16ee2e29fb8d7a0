"""SGF to SGF in UTF-8. The text is kept as it is but for CA, so that nothing can be lost."""

from typing import cast

from kiin.records.protocol import Conversion, Replay, Target
from kiin.records.sgf.syntax import Excerpt


def _rewrite(games: list[Replay]) -> Conversion:
    return Conversion("".join(_declaring_utf8(cast(Excerpt, game.record)) for game in games))


def _declaring_utf8(game: Excerpt) -> str:
    text, root = game.source.text, game.tree.nodes[0]
    if "CA" in root.properties:
        (start, end), declaration = game.source.span_of(root, "CA"), "UTF-8"
    else:
        start = end = root.offset + (text[root.offset] == ";")
        declaration = "CA[UTF-8]"
    return text[game.start : start] + declaration + text[end : game.end]


TARGETS = {"sgf": Target(_rewrite)}
