"""CSA, up to version 3.0, to records."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from kiin.games.protocol import BLACK, Side
from kiin.records.protocol import Fault, Unreadable
from kiin.records.shogi import endings
from kiin.records.shogi.builder import Builder
from kiin.records.shogi.csa_headers import HEADER, header_key
from kiin.records.shogi.csa_position import CsaPosition
from kiin.records.shogi.names import CSA_SIGNS, SIDES_BY_MARK
from kiin.records.shogi.record import ASIDE, COMMENT, End, Remark, ShogiRecord, turn_after
from kiin.records.shogi.text_lines import split_lines
from kiin.referee.clock import SECOND

# A comma separates statements, but names hold commas too.
NEXT_STATEMENT = re.compile(r",(?=[+-](?:\d{4}|,|$)|[%$'/]|N[+-]|T\d|P(?:I\b|I\d|[1-9+-]))")

# Most rows are like this, and are spared the splitting into statements.
_USUAL_MOVE = re.compile(r"([+-][0-9]{4}[A-Z]{2})(?:,(T[0-9]{1,9}))?")
_TIME = re.compile(r"T(\d{1,9}(?:\.\d{1,9})?)")
_SPACE_FOR_COMMA = re.compile(r"(?<=\w) ++(?=T\d|')")
_VERSION = re.compile(r"V\d[\d.]*+")
_BANNER = re.compile(r"(?:CSA )?encoding=| ---- ")
_ENDINGS = {f"%{ending.csa}": ending for ending in endings.ENDINGS if ending.csa.isupper()}


def read_csa(text: str) -> Iterator[ShogiRecord | Fault]:
    """An item for each game. A line of `/` alone separates them, so a fault spoils only one."""
    numbered = enumerate(split_lines(text), 1)
    for is_separator, rows in groupby(numbered, lambda row: row[1].strip() == "/"):
        if not is_separator:
            try:
                yield from _read_game(rows)
            except Unreadable as error:
                yield error.fault


def _read_game(rows: Iterator[tuple[int, str]]) -> Iterator[ShogiRecord]:
    reader = None
    for line, row in rows:
        if row := row.lstrip():
            reader = reader or _Reader(line)
            reader.take_line(row, line)
    if reader and reader.has_game:
        yield reader.finish()


class _Reader(Builder):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self._position = CsaPosition()
        self._turn: Side | None = None

    @property
    def has_game(self) -> bool:
        return bool(self._position.line or self._turn or self.record.names or self.branch.steps)

    def take_line(self, row: str, line: int) -> None:
        if row[0] == "T" and self._take_time(row):
            pass
        elif usual := _USUAL_MOVE.fullmatch(row):
            self.add_move(usual[1], line, _milliseconds(usual[2]) if usual[2] else None)
        elif row[0] == "'":
            self._take_comment(row[1:])
        elif row[0] in "+-%" and " " in row and ",'" not in row:
            # Typed by hand, a space may stand for the comma before a time or a comment.
            self._take_statements(_SPACE_FOR_COMMA.sub(",", row, count=2), line)
        elif "," not in row:
            self._take(row.rstrip(), line)
        else:
            self._take_statements(row, line)

    def finish(self) -> ShogiRecord:
        self.record.sfen = self._position.sfen(self._first_turn())
        self.record.position_line = self._position.line
        return self.record

    def _take_statements(self, row: str, line: int) -> None:
        statements, quote, comment = row.partition(",'")
        for text in NEXT_STATEMENT.split(statements) if row[0] in "N$" else statements.split(","):
            if text := text.strip():
                self._take(text, line)
        if quote:
            self._take_comment(comment)

    def _take(self, text: str, line: int) -> None:
        if text[0] in "+-" and len(text) > 1:
            self.add_move(text, line)
        elif text[0] == "T" and self._take_time(text):
            pass
        elif text[0] == "%":
            self._take_ending(text, line)
        elif found := HEADER.fullmatch(text):
            self.record.headers.append((header_key(found[1]), found[2].strip()))
        elif text[0] in "+-P" or text[:2] in ("N+", "N-"):
            self._take_head(text, line)
        elif (narrow := unicodedata.normalize("NFKC", text).replace("−", "-"))[0] in "+-%" and narrow != text:
            self._take_statements(narrow, line)
        elif text[0].isdigit():
            raise Unreadable("not_a_move", line, move=text)
        elif not _VERSION.fullmatch(text):
            self.skip(text, line)

    def _take_time(self, text: str) -> bool:
        """Whether the text is a time, and follows something that took it."""
        branch, spent = self.branch, _milliseconds(text)
        if spent is None or not (branch.end or branch.steps):
            return False
        (branch.end or branch.steps[-1]).spent = spent
        return True

    def _take_head(self, text: str, line: int) -> None:
        if self.branch.steps or self.branch.end:
            raise Unreadable("head_after_moves", line)
        if text[0] == "P":
            self._position.take(text, line)
        elif text[0] != "N":
            self._turn = SIDES_BY_MARK[text]
        elif name := text[2:].strip():
            self.record.names[SIDES_BY_MARK[text[1]]] = name

    def _take_ending(self, text: str, line: int) -> None:
        turn = turn_after(self._first_turn(), len(self.branch.steps))
        if text in ("%+ILLEGAL_ACTION", "%-ILLEGAL_ACTION"):
            self.add_end(
                End(endings.LOST_BY_FOUL if text[1] == CSA_SIGNS[turn] else endings.WON_BY_FOUL), line
            )
        elif text in _ENDINGS:
            self.add_end(End(_ENDINGS[text]), line)
        else:
            self.skip(text, line)

    def _take_comment(self, text: str) -> None:
        if not _BANNER.match(text):
            self.branch.add_remark(Remark(COMMENT, text[1:]) if text[:1] == "*" else Remark(ASIDE, text))

    def _first_turn(self) -> Side:
        steps = self.branch.steps
        return self._turn or (steps[0].written.side if steps else None) or BLACK


@lru_cache(maxsize=1 << 12)
def _milliseconds(statement: str) -> int | None:
    found = _TIME.fullmatch(statement)
    return round(float(found[1]) * SECOND) if found else None
