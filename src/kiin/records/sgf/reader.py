"""SGF from text to replayed games: syntax, then meaning, then replay."""

from collections.abc import Iterator

from kiin.records.protocol import Fault, RecordFormat, Replay, Unreadable
from kiin.records.sgf.charset import encodings
from kiin.records.sgf.meaning import interpret
from kiin.records.sgf.replay import replay
from kiin.records.sgf.syntax import Source, parse_collection


def read_sgf(text: str) -> Iterator[Replay | Fault]:
    """An item for each game. A fault of syntax is the last, as nothing shows where the next game starts."""
    source = Source(text)
    try:
        for tree in parse_collection(source):
            try:
                yield replay(source, interpret(source, tree), source.lines.at(tree.nodes[0].offset))
            except Unreadable as error:
                yield error.fault
    except Unreadable as error:
        yield error.fault


SGF = RecordFormat(read_sgf, encodings)
