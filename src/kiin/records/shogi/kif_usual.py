"""KIF as programs write it, read without the tests that other rows need."""

import re
from collections.abc import Iterator
from functools import cache

from kiin.records.protocol import Fault
from kiin.records.shogi.kif_head import Head
from kiin.records.shogi.kif_reader import KifReader, milliseconds
from kiin.records.shogi.record import COMMENT, Remark, ShogiRecord, Step
from kiin.records.shogi.text_lines import with_plain_breaks, without_controls
from kiin.records.shogi.written import parse_short, parse_written

# It matches every row, with no groups unless an entry has the same.
_USUAL_ROW = re.compile(
    r" *+([0-9]{1,3}+) ((?:同　)?+[^\s(+.]{1,8}+(?:\([0-9][0-9]\))?+) *+"
    r"(?:\( ?([0-9]{1,2}+:[0-9][0-9])/[0-9:]*+\))?+\+?\n|.*+\n"
)
_HEADERS = tuple(
    f"{key}："
    for key in ("先手", "後手", "開始日時", "終了日時", "棋戦", "場所", "手合割", "持ち時間", "戦型")
)
# The pattern allows only so many of each, and all its numbers are far within the limit on a line of play.
_number, _spent = cache(int), cache(milliseconds)


def read_kif(text: str) -> Iterator[ShogiRecord | Fault]:
    """The file's one game. Raises Unreadable."""
    yield _UsualKifReader(Head(), parse_written).read(text)


class _UsualKifReader(KifReader):
    """Takes the move that is due, a comment or a common header at once. Any other row is KifReader's."""

    def read(self, text: str) -> ShogiRecord:
        text = with_plain_breaks(text)
        rows, due, steps = text.split("\n"), -1, self.branch.steps
        for line, (number, move, spent) in enumerate(_USUAL_ROW.findall(f"{text}\n"), 1):
            if move and _number(number) == due and (written := parse_short(move)):
                steps.append(Step(written, line, _spent(spent)))
                self._room -= 1
                due += 1
            elif (row := without_controls(rows[line - 1]))[:1] == COMMENT:
                self.branch.add_remark(Remark(COMMENT, row[1:]))
            elif row.startswith(_HEADERS):
                self._head.take(row.rstrip(), line)
            elif row:
                self.take_row(row, line)
                branch, steps = self.branch, self.branch.steps
                is_open = self._is_numbered and not branch.end and self._room > len(rows)
                due = self._first_number + branch.depth + len(steps) if is_open else -1
        return self.finish()
