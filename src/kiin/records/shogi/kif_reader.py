"""KIF and KI2 to a record. They differ only in how they list moves, so either list is taken in either."""

import re
import unicodedata
from functools import lru_cache

from kiin.games.protocol import BLACK, WHITE
from kiin.records.protocol import Fault, Unreadable
from kiin.records.shogi import endings
from kiin.records.shogi.builder import Builder
from kiin.records.shogi.kif_head import Head
from kiin.records.shogi.kif_summary import SUMMARY, end_by_summary
from kiin.records.shogi.record import ASIDE, BOOKMARK, COMMENT, End, Remark, ShogiRecord, turn_after
from kiin.records.shogi.text_lines import split_lines
from kiin.records.shogi.written import Parser
from kiin.referee.clock import SECOND

# What may follow a move on its line. Its one group is the time spent.
TIMES = (
    r"(?:\(\s*+(?:(\d{1,6}:\d{1,6}(?::\d\d?)?(?:\.\d{1,3})?)|[-:]*+)\s*+(?:/[-\s\d:.]*+)?\))?[\s+]*+(?:#.*)?"
)
_MARKS = "▲△▼▽☗☖"
_ENTRY = re.compile(rf"\s*+(\d{{1,6}})[\s.]++([{_MARKS}]?(?:同\s*+)?[^\s(+]++(?:\s*+\(\d\d\))?)\s*+{TIMES}")
_MARKED_MOVE = re.compile(rf"[{_MARKS}][^{_MARKS}]*")
_LIKE_A_MOVE = re.compile(
    r"\d++(?:\s++\D|\s++\d\S|$)|[^：:]{0,8}(?:\d[\d一二三四五六七八九]|同\s?)成?[歩香桂銀金角飛玉王と馬龍竜](?!.*：)"
)
_UNMARKED_MOVE = re.compile(r"(?:同\s*+)?[^\s、,。]++")
_YEAR = re.compile(r"\s*+(?:19|20|１９|２０)\d\d\s")
_OTHER_ENDING = re.compile(r"[^\d：:]{0,8}(?:勝ち|負け|切れ|反則|引き?分け?)")
_VARIATION = re.compile(r"変化\s*+[：:]\s*+(\d{1,6})\s*+(?:手目?)?")
_LIKE_A_VARIATION = re.compile(r"\W*+変化\W*[：:]")
_BANNER = re.compile(r"#\s*+(?:KIF|----)")
_ENDINGS = {ending.kif: ending for ending in endings.ENDINGS if ending.kif} | {
    "時間切れ": endings.OUT_OF_TIME,
    "Time-up": endings.OUT_OF_TIME,
    "詰": endings.MATED,
    "宣言勝ち": endings.DECLARED,
}


class KifReader(Builder):
    entry_pattern = _ENTRY

    def __init__(self, head: Head, parse: Parser) -> None:
        super().__init__(1, parse)
        self._head = head
        self._first_number = 0  # of the first move, once the head is closed
        self._is_numbered = False

    def read(self, text: str) -> ShogiRecord:
        for line, row in enumerate(split_lines(text), 1):
            self.take_row(row, line)
        return self.finish()

    def take_row(self, row: str, line: int) -> None:
        if entry := self.entry_pattern.fullmatch(row):
            self.take_entry(entry, line)
        elif row and not row.isspace():
            self.take_other(row.lstrip(), line)

    def take_entry(self, entry: re.Match[str], line: int) -> None:
        number, text, spent = entry.groups()
        self.take_move(number, text, spent, entry.string, line)

    def take_move(self, number: str, text: str, spent: str | None, row: str, line: int) -> None:
        if not self._is_numbered:
            if self._is_title(row):
                self.skip(row.strip(), line)
                return
            self._is_numbered = True
            self._close_head(int(number))
        if text[-1] != ")" and self._take_ending(text, line, milliseconds(spent)):
            return
        expected = self._first_number + self.add_move(text, line, milliseconds(spent))
        if int(number) != expected:
            fault = Unreadable("misnumbered", line, number=int(number), expected=expected)
            if len(self.record.branches) == 1:
                raise fault
            self.note(fault.fault)

    def take_other(self, row: str, line: int) -> None:
        text = row.rstrip()
        if row[0] in (COMMENT, BOOKMARK, ASIDE):
            if not (row[0] == ASIDE and _BANNER.match(row)):
                self.branch.add_remark(Remark(row[0], row[1:]))
        elif row[0] in _MARKS:
            self._take_marked_moves(text, line)
        elif found := SUMMARY.fullmatch(text):
            self._take_summary(found, line)
        elif found := _VARIATION.fullmatch(text):
            self._close_head()
            self.open_variation(int(found[1]), self._first_number, line)
        elif self._first_number and _LIKE_A_VARIATION.match(text):
            raise Unreadable("bad_variation", line, text=text)
        elif entry := self.entry_pattern.fullmatch(unicodedata.normalize("NFKC", text)):
            self.take_entry(entry, line)
        elif self._take_ending(text, line):
            pass
        elif _LIKE_A_MOVE.match(text) and not self._is_title(text):
            self._take_unmarked_moves(text, line)
        elif not self._head.take(text, line):
            self.skip(text, line)

    def finish(self) -> ShogiRecord:
        if not (self._head.is_shogi or self._first_number):
            raise Unreadable("not_a_record", 1)
        self._close_head()
        self.record.names, self.record.headers = self._head.names, self._head.headers
        return self.record

    def _take_ending(self, text: str, line: int, spent: int | None = None) -> bool:
        """Whether the text is one. Sites have words of their own, and the closing sentence then decides."""
        if text in _ENDINGS:
            self.add_end(End(_ENDINGS[text], spent), line)
        elif self._first_number and _OTHER_ENDING.fullmatch(text):
            self.skip(text, line)
        else:
            return False
        return True

    def _is_title(self, row: str) -> bool:
        """Above the moves, a leading year is no move's number."""
        return not (self._first_number or self._head.diagram.moves_before) and bool(_YEAR.match(row))

    def _take_marked_moves(self, text: str, line: int) -> None:
        self._close_head()
        moves, closing, rest = text.partition("まで")
        for move in _MARKED_MOVE.findall(moves):
            move = move.rstrip().rstrip("、,。")
            *before, last = move[1:].rsplit(maxsplit=1) or [""]
            if last not in _ENDINGS:
                self.add_move(move, line)
                continue
            if before:
                self.add_move(move[0] + before[0], line)
            self.add_end(End(_ENDINGS[last]), line)
        if found := SUMMARY.fullmatch(closing + rest):
            self._take_summary(found, line)

    def _take_unmarked_moves(self, text: str, line: int) -> None:
        if self._is_numbered:
            raise Unreadable("not_a_move", line, move=text)
        self._close_head()
        moves, closing, rest = text.partition("まで")
        for move in _UNMARKED_MOVE.findall(moves):
            if not self._take_ending(move, line):
                self.add_move(move, line)
        if found := SUMMARY.fullmatch(closing + rest):
            self._take_summary(found, line)

    def _take_summary(self, summary: re.Match[str], line: int) -> None:
        self._close_head()
        branch, moves = self.branch, self.branch.depth + len(self.branch.steps)
        if summary[1] and int(summary[1]) not in (moves, moves + self._first_number - 1):
            self.note(Fault("miscounted", line, {"stated": int(summary[1]), "moves": moves}))
        turn = turn_after(BLACK if " b " in self.record.sfen else WHITE, moves)
        branch.end = end_by_summary(branch.end, summary[2], turn, self._is_numbered)

    def _close_head(self, number: int | None = None) -> None:
        """After a diagram from the middle of a game, the moves may be numbered on or afresh."""
        if not self._first_number:
            diagram = self._head.diagram
            self.record.sfen, self.record.position_line = self._head.close(), diagram.line
            self._first_number = 1 if number == 1 else diagram.moves_before + 1


@lru_cache(maxsize=1 << 12)
def milliseconds(clock: str | None) -> int | None:
    if not clock:
        return None
    seconds = 0.0
    for part in clock.split(":"):
        seconds = seconds * 60 + float(part)
    return round(seconds * SECOND)
