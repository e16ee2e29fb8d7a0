"""SGF from text to replayed games: syntax, then meaning, then replay."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from kiin.records.protocol import Fault, RecordFormat, Replay, Unreadable
from kiin.records.sgf.charset import encodings, mended
from kiin.records.sgf.lexicon import TREE_START
from kiin.records.sgf.meaning import interpret
from kiin.records.sgf.replay import replay
from kiin.records.sgf.syntax import Excerpt, Source, parse_excerpts

# Only a game's first node has these, so after a fault of syntax this shows where the next game starts.
_ROOT = re.compile(r"\(\s*;(?:\s*[A-Z]{1,2}\[[^\[\]]{0,200}\]){0,30}?\s*(?:GM|FF|SZ)\[")
_MOST_BROKEN = 20


def read_sgf(text: str) -> Iterator[Replay | Fault]:
    """An item for each game."""
    source, offset = Source(text), 0
    for _ in range(_MOST_BROKEN):
        try:
            for game in parse_excerpts(source, offset):
                offset = game.span[1]
                yield _replayed(source, game)
        except Unreadable as error:
            yield error.fault
            broken = TREE_START.search(text, offset)
            if broken and (following := _ROOT.search(text, broken.start() + 1)):
                offset = following.start()
                continue
        return


def _replayed(source: Source, game: Excerpt) -> Replay | Fault:
    try:
        line = source.lines.at(game.tree.nodes[0].offset)
        return replace(replay(source, interpret(source, game.tree), line), record=game, notes=game.notes)
    except Unreadable as error:
        return error.fault


SGF = RecordFormat(read_sgf, encodings, TREE_START, mended)
