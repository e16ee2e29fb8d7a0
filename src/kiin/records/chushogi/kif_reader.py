"""Chu shogi KIF to a record. A move of two steps takes two lines, marked 一歩目 and 二歩目."""

import re
import unicodedata
from collections.abc import Iterator

from kiin.records.chushogi.kif_head import FILES_LINE, ChuHead
from kiin.records.chushogi.written import THEN, parse_written
from kiin.records.protocol import Fault, Unreadable
from kiin.records.shogi.kif_reader import TIMES, KifReader
from kiin.records.shogi.record import ShogiRecord

_FILES = "".join(unicodedata.normalize("NFKC", FILES_LINE).split())
_ENTRY = re.compile(
    r"\s*+(\d{1,6})(?:(?:手目)?\s*+([一二])歩目\s*+|手目\s*+|[\s.]++)"
    rf"((?:[▲△▼▽☗☖]\s*+)?(?:[同仝]\s*+)?[^\s(（+]++(?:\s*+[(（][^\s:()（）]++[)）]){{0,2}})\s*+{TIMES}"
)
_LIKE_A_MOVE = re.compile(r"\d++手目|\d*+\s*+[一二]歩目|[^：:]*[(（]←")


def read_kif(text: str) -> Iterator[ShogiRecord | Fault]:
    """The file's one game. Raises Unreadable."""
    yield _Reader().read(text)


class _Reader(KifReader):
    entry_pattern = _ENTRY

    def __init__(self) -> None:
        super().__init__(ChuHead(), parse_written)
        self._first_step: tuple[int, str, int] | None = None  # its number, its text and its line

    def take_entry(self, entry: re.Match[str], line: int) -> None:
        number, step, text, spent = entry.groups()
        if step == "二":
            if self._first_step is None or self._first_step[0] != int(number):
                raise Unreadable("step_alone", line)
            (_, first, line), self._first_step = self._first_step, None
            text = first + THEN + text
        self._expect_no_second_step()
        if step == "一":
            self._first_step = int(number), text, line
        else:
            self.take_move(number, text, spent, entry.string, line)

    def take_other(self, row: str, line: int) -> None:
        plain = unicodedata.normalize("NFKC", row).rstrip()
        if row[0] not in "*&#▲△▼▽☗☖" and _LIKE_A_MOVE.match(row) and not _ENTRY.fullmatch(plain):
            raise Unreadable("not_a_move", line, move=row.rstrip())
        if "".join(plain.split()) != _FILES:
            super().take_other(row, line)

    def finish(self) -> ShogiRecord:
        self._expect_no_second_step()
        return super().finish()

    def _expect_no_second_step(self) -> None:
        if self._first_step:
            raise Unreadable("step_alone", self._first_step[2])
