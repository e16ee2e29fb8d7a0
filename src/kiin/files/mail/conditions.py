"""Conditional moves: 同歩なら同飛, if X then Y."""

from contextlib import suppress

from kiin.catalogue import Notation
from kiin.files.mail import phrases
from kiin.files.mail.sentences import Sentence
from kiin.files.mail.written_moves import LONGEST_SENTENCE, WrittenMove, written_moves
from kiin.games.protocol import MoveError, Position

Line = tuple[str, ...]

_MOST_SENTENCES = 20
_LONGEST_LINE = 20


def start_of_condition(sentence: Sentence, moves: list[WrittenMove]) -> int | None:
    if len(sentence.plain) <= LONGEST_SENTENCE:
        for move in moves:
            if opening := phrases.IF.search(sentence.plain, 0, move.start):
                return opening.start()
            if phrases.THEN.match(sentence.plain, move.end):
                return move.start
    return None


def read_conditions(
    conditions: list[Sentence], position: Position, played: int, notation: Notation
) -> tuple[tuple[Line, ...], list[Sentence]]:
    """The lines from a position with the opponent to move, and the sentences that give none."""
    read: dict[Sentence, list[Line]] = {}
    last: Line = ()
    for sentence in conditions[:_MOST_SENTENCES]:
        read[sentence] = _Reader(position, played, notation).lines(sentence, last)
        last = read[sentence][-1] if read[sentence] else ()
    every = [line for lines in read.values() for line in lines]
    clear = {
        sentence: lines
        for sentence, lines in read.items()
        if lines and not any(_contradict(line, other) for line in lines for other in every)
    }
    kept = dict.fromkeys(line for lines in clear.values() for line in lines)
    longest = (line for line in kept if not any(other != line == other[: len(line)] for other in kept))
    return tuple(longest), [sentence for sentence in conditions if sentence not in clear]


def _contradict(line: Line, other: Line) -> bool:
    """Whether they first differ in one of the sender's moves."""
    pairs = enumerate(zip(line, other, strict=False))
    return next((index for index, (one, another) in pairs if one != another), 0) % 2 == 1


class _Reader:
    def __init__(self, position: Position, played: int, notation: Notation) -> None:
        self._positions: dict[Line, Position] = {(): position}
        self._played = played
        self._notation = notation

    def lines(self, sentence: Sentence, last: Line) -> list[Line]:
        """Empty unless the whole sentence is clear and legal. `last` is the line that さらに continues."""
        plain, moves = sentence.plain, written_moves(sentence, self._notation)
        if not moves or len(moves) % 2 or not phrases.AFTER.fullmatch(plain, moves[-1].end):
            return []
        lines: list[Line] = []
        done = 0
        for theirs, ours in zip(moves[::2], moves[1::2], strict=True):
            link = phrases.NEXT_CONDITION.fullmatch(plain, done, theirs.start)
            between = plain[theirs.end : ours.start]
            is_english = "if" in plain[done : theirs.start].lower() and phrases.THEN_AFTER_IF.fullmatch(
                between
            )
            if not link or not (is_english or phrases.THEN.fullmatch(between)):
                return []
            stems: list[Line] = [()]
            if link["further"]:
                stems = [last] if last else []
            elif lines:
                # A bare comma may begin another branch or continue this one. Only one may be legal.
                stems = [last[:length] for length in range(0, len(last) + (not link["other"]), 2)]
            readings = [line for stem in stems if (line := self._extended(stem, theirs, ours))]
            if len(readings) != 1 or len(readings[0]) > _LONGEST_LINE:
                return []
            last, done = readings[0], ours.end
            lines.append(last)
        return lines

    def _extended(self, line: Line, *moves: WrittenMove) -> Line | None:
        with suppress(MoveError):
            for written in moves:
                position = self._after(line)
                if not written.may_be(position.turn, self._played + len(line) + 1):
                    return None
                line = (*line, written.read(position, self._notation))
                if self._after(line).turn == position.turn:
                    return None  # a step of a set-up, which nobody answers
            return line
        return None

    def _after(self, line: Line) -> Position:
        if line not in self._positions:
            self._positions[line] = self._after(line[:-1]).play(line[-1])
        return self._positions[line]
