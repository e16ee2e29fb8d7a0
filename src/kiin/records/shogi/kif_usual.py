"""KIF as programs write it, read without the tests that other rows need."""

import re
from collections.abc import Iterator

from kiin.records.protocol import Fault
from kiin.records.shogi.kif_head import Head
from kiin.records.shogi.kif_reader import KifReader, milliseconds
from kiin.records.shogi.record import COMMENT, Remark, ShogiRecord, Step
from kiin.records.shogi.text_lines import with_plain_breaks, without_controls
from kiin.records.shogi.written import parse_short, parse_written

# It matches every row, with no groups unless an entry has the same. Four digits keep within the limit.
_USUAL_ROW = re.compile(
    r" *+([0-9]{1,4}+) ((?:同　)?+[^\s(+.]{1,8}+(?:\([0-9][0-9]\))?+) *+"
    r"(?:\( ?([0-9]{1,3}+:[0-9][0-9])/[0-9:]*+\))?+\+?\n|.*+\n"
)


class _UsualKifReader(KifReader):
    """Takes a comment or the move that is due at once. Any other row, and so any fault, is KifReader's."""

    def read(self, text: str) -> ShogiRecord:
        text = with_plain_breaks(text)
        rows, due, steps = text.split("\n"), -1, self.branch.steps
        for line, (number, move, spent) in enumerate(_USUAL_ROW.findall(f"{text}\n"), 1):
            if move and int(number) == due and (written := parse_short(move)):
                steps.append(Step(written, line, milliseconds(spent)))
                self._room -= 1
                due += 1
                continue
            row = without_controls(rows[line - 1])
            if row[:1] == COMMENT:
                self.branch.add_remark(Remark(COMMENT, row[1:]))
                continue
            self.take_row(row, line)
            branch, steps = self.branch, self.branch.steps
            is_open = self._is_numbered and not branch.end and self._room > len(rows)
            due = self._first_number + branch.depth + len(steps) if is_open else -1
        return self.finish()


def read_kif(text: str) -> Iterator[ShogiRecord | Fault]:
    """The file's one game. Raises Unreadable."""
    yield _UsualKifReader(Head(), parse_written).read(text)
