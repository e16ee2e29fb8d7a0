"""USI's `position` command as a record: one game on each line."""

import re
from collections.abc import Callable, Iterator

from kiin.games.shogi.start import START_SFEN
from kiin.records.protocol import Fault, Unreadable
from kiin.records.shogi import endings
from kiin.records.shogi.builder import MAX_LINE_MOVES, Builder
from kiin.records.shogi.record import End, ShogiRecord
from kiin.records.shogi.replay import PlayedRecord
from kiin.records.shogi.text_lines import join_lines, split_lines
from kiin.records.shogi.written import Parser, parse_written

BARE_MOVES = re.compile(r"\s*+(?:moves\s++)?[1-9][a-i][1-9][a-i](?!\S)")
_ENDINGS = {"resign": endings.RESIGNED, "win": endings.DECLARED}


def read_usi(
    text: str, parser_for: Callable[[str], Parser] = lambda sfen: parse_written
) -> Iterator[ShogiRecord | Fault]:
    """An item for each line that is not blank or a `#` comment."""
    rows = split_lines(text)
    # Moves in a column are one game, and not many games of one move.
    if BARE_MOVES.match(text) and all(len(row.split()) <= 1 for row in rows):
        rows = [" ".join(rows)]
    for line, row in enumerate(rows, 1):
        if row.strip()[:1] not in ("", "#"):
            try:
                yield _read_game(row, line, parser_for)
            except Unreadable as error:
                yield error.fault


def write_usi(games: list[PlayedRecord]) -> str:
    return join_lines([_command(played) for played in games])


def _read_game(row: str, line: int, parser_for: Callable[[str], Parser]) -> ShogiRecord:
    if BARE_MOVES.match(row):
        row = f"startpos moves {row.lstrip().removeprefix('moves')}"
    head, _, listed = row.partition("moves")
    start = head.strip().removeprefix("position").strip()
    builder = Builder(line, parser_for(start))
    if "/" in start:
        builder.record.sfen = start.removeprefix("sfen")
    elif start != "startpos":
        raise Unreadable("not_usi", line)
    moves = listed.split(maxsplit=MAX_LINE_MOVES + 1)
    ending = _ENDINGS[moves.pop()] if moves and moves[-1] in _ENDINGS else None
    for move in moves:
        builder.add_move(move, line)
    if ending:
        builder.add_end(End(ending), line)
    return builder.record


def _command(played: PlayedRecord) -> str:
    main = played.branches[0]
    sfen, moves = main.positions[0].sfen, main.moves
    start = "startpos" if sfen == START_SFEN else f"sfen {sfen}"
    return f"position {start} moves {' '.join(moves)}" if moves else f"position {start}"
