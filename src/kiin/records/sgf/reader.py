"""SGF from text to replayed games: syntax, then meaning, then replay."""

from collections.abc import Iterator

from msgspec.structs import replace

from kiin.records.protocol import Fault, RecordFormat, Replay, Unreadable
from kiin.records.sgf.charset import encodings, mended
from kiin.records.sgf.lexicon import TREE_START
from kiin.records.sgf.meaning import interpret
from kiin.records.sgf.replay import replay
from kiin.records.sgf.syntax import Source, parse_excerpts


def read_sgf(text: str) -> Iterator[Replay | Fault]:
    """An item for each game. A fault of syntax is the last, as nothing shows where the next game starts."""
    source = Source(text)
    try:
        for game in parse_excerpts(source):
            try:
                line = source.lines.at(game.tree.nodes[0].offset)
                yield replace(
                    replay(source, interpret(source, game.tree), line), record=game, notes=game.notes
                )
            except Unreadable as error:
                yield error.fault
    except Unreadable as error:
        yield error.fault


SGF = RecordFormat(read_sgf, encodings, TREE_START, mended)
