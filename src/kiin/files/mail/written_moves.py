"""Finding move-like text in a sentence, with the side mark and the number in front of it."""

import re
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from kiin.catalogue import Notation
from kiin.files.mail import phrases
from kiin.files.mail.sentences import Sentence
from kiin.games.protocol import AmbiguousMove, MoveError, Position, Side

# No sentence that states a move is longer, and the phrases' patterns stay cheap.
LONGEST_SENTENCE = 300

_NUMBER = (
    r"(?<![\d/:.-])(?:第|#|\(|(?i:move) )?(?P<{0}>\d{{1,4}})"
    r"(?:手目?は?[ :、]{{0,3}}|[.):] {{0,3}}| {{1,3}}|(?={1}))"
)


class WrittenMove(NamedTuple):
    """`start` and `end` are places in its sentence. `whole` is `text` with its mark and number.

    It `is_put` if a verb such as 打ちます follows.
    """

    start: int
    end: int
    whole: str
    text: str
    side: Side | None
    number: int | None
    is_resignation: bool
    is_put: bool

    def may_be(self, side: Side, number: int) -> bool:
        return self.side in (None, side) and self.number in (None, number)

    def read(self, position: Position, notation: Notation) -> str:
        """Raises MoveError. ５六角と打ちます may mean a drop, where ５六角 alone does not."""
        readings = [notation.read(position, self.text)]
        if self.is_put:
            with suppress(MoveError):
                readings.append(notation.read(position, f"{self.text}打"))
        if len(set(readings)) > 1:
            spelt = tuple(notation.write_last(position.play(move), move) for move in readings)
            raise AmbiguousMove("ambiguous_move", self.text, spelt)
        return readings[0]


class Statement(NamedTuple):
    """Moves that a sentence states. `span` leaves out any greeting. `is_decided` goes with と指します."""

    moves: list[WrittenMove]
    span: Sentence
    is_decided: bool


def written_moves(sentence: Sentence, notation: Notation) -> list[WrittenMove]:
    sides = dict(notation.side_marks)
    return [
        WrittenMove(
            *found.span(),
            whole=found[0],
            text=found["move"] or found["resignation"],
            side=sides.get((found["mark"] or "").lower()),
            number=int(number) if (number := found["number"] or found["number_after"]) else None,
            is_resignation=bool(found["resignation"]),
            is_put=bool(phrases.PUTTING.match(sentence.plain, found.end())),
        )
        for found in _finder(notation).finditer(sentence.plain)
    ]


def statement(sentence: Sentence, moves: list[WrittenMove]) -> Statement | None:
    """None if the sentence only mentions its moves."""
    plain = sentence.plain
    if not moves or len(plain) > LONGEST_SENTENCE:
        return None
    opening = plain[: moves[0].start]
    after = phrases.AFTER.fullmatch(plain, moves[-1].end)
    if not after or phrases.HYPOTHETICAL.search(opening):
        return None
    if after["of_a_move"] and moves[-1].is_resignation:
        return None
    before = phrases.BEFORE.fullmatch(opening)
    if after["decided"] and not before:
        before = phrases.BEFORE_DECIDED.fullmatch(opening)
    gaps = (plain[one.end : other.start] for one, other in pairwise(moves))
    if not before or not all(map(phrases.BETWEEN.fullmatch, gaps)):
        return None
    end = after.start("courtesy") if after["courtesy"] else None
    return Statement(moves, sentence.part(len(before["courtesy"] or ""), end), bool(after["decided"]))


@cache
def _finder(notation: Notation) -> re.Pattern[str]:
    marks = "(?i:" + "|".join(re.escape(mark) for mark, _ in notation.side_marks) + ")"
    return re.compile(
        rf"(?:{_NUMBER.format('number', marks)})?"
        rf"(?:(?P<mark>{marks})[\ufe0e\ufe0f]?[ :、]{{0,2}}(?:{_NUMBER.format('number_after', '(?!)')})?)?"
        rf"(?:(?P<move>{notation.move_like})|(?P<resignation>{phrases.RESIGNATION}))"
    )
