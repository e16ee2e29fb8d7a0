"""What every reader does to put a record together, within the limits on its size."""

from typing import Final

from kiin.records.protocol import Fault, Unreadable
from kiin.records.shogi.record import ASIDE, Branch, End, Remark, ShogiRecord, Step
from kiin.records.shogi.written import Parser, parse_written

# The longest composed problem has about 1,500 moves.
MAX_LINE_MOVES: Final = 10_000
MAX_MOVES: Final = 200_000


class Builder:
    """Its methods raise Unreadable."""

    def __init__(self, line: int, parse: Parser = parse_written) -> None:
        self._parse = parse
        self.branch = Branch()
        self.record = ShogiRecord([self.branch], line=line, position_line=line)
        self._room = MAX_MOVES

    def add_move(self, text: str, line: int, spent: int | None = None) -> int:
        """Answers how many moves of the game come before this one."""
        written, branch = self._parse(text), self.branch
        if written is None:
            raise Unreadable("not_a_move", line, move=text)
        if branch.end:
            raise Unreadable("move_after_end", line)
        depth = branch.depth + len(branch.steps)
        self._room -= 1
        if depth >= MAX_LINE_MOVES or self._room < 0:
            raise Unreadable("too_many_moves", line, in_line=MAX_LINE_MOVES, in_all=MAX_MOVES)
        branch.steps.append(Step(written, line, spent))
        return depth

    def add_end(self, end: End, line: int) -> None:
        """Servers repeat an ending, or follow the player's with their own."""
        if self.branch.end is None:
            self.branch.end = end
        elif self.branch.end.ending != end.ending:
            self.skip(end.ending.kif or end.ending.csa, line)

    def open_variation(self, number: int, first_number: int, line: int) -> None:
        if number < first_number:
            raise Unreadable("variation_from_nowhere", line)
        self._room -= 1
        if self._room < 0:
            raise Unreadable("too_many_moves", line, in_line=MAX_LINE_MOVES, in_all=MAX_MOVES)
        self.branch = Branch(number - first_number, line=line)
        self.record.branches.append(self.branch)

    def skip(self, text: str, line: int) -> None:
        """Text that means nothing in its format is kept as a comment."""
        self.branch.add_remark(Remark(ASIDE, text))
        self.note(Fault("line_skipped", line, {"text": text}))

    def note(self, fault: Fault) -> None:
        """Only the first of each kind, as one slip often causes many."""
        if all(note.code != fault.code for note in self.record.notes):
            self.record.notes.append(fault)
