"""A count by mail: naming the dead stones, agreeing, and resuming play."""

import re
from typing import cast

from kiin.catalogue import Notation
from kiin.files.mail.phrases import POLITE_END
from kiin.files.mail.sentences import Sentence
from kiin.files.mail.written_moves import LONGEST_SENTENCE, written_moves
from kiin.games.protocol import Countable, MoveError, Side
from kiin.referee.commands import Accept, Mark, Resume
from kiin.referee.state import GameState
from kiin.referee.verdicts import refuse, refuse_move

_DEAD = r" *(?:死に?石は?|dead(?: stones?)?(?: are| is)?)[ :、]*"
_NONE_DEAD = re.compile(rf"(?:{_DEAD}(?:なし|無し|ありません|none)| *no dead stones){POLITE_END}", re.I)
_SOME_DEAD = re.compile(rf"{_DEAD}(?:\0(?:[ 、,・と]|and)*)+{POLITE_END}", re.I)
_ACCEPT = re.compile(rf" *(?:はい、?)?(?:同意|(?:i )?accept(?:ed)?){POLITE_END}", re.I)
_RESUME = re.compile(rf" *(?:(?:対局を?)?再開|(?:i )?resume(?: play)?){POLITE_END}", re.I)


def counting_command(
    sentence: Sentence, state: GameState, side: Side, notation: Notation
) -> Mark | Accept | Resume | None:
    """Raises Refused for a dead stone that is not on the board."""
    plain = sentence.plain
    if len(plain) > 4 * LONGEST_SENTENCE:
        return None
    if _ACCEPT.fullmatch(plain):
        return Accept(side, state.dead)
    if _RESUME.fullmatch(plain):
        return Resume(side)
    if _NONE_DEAD.fullmatch(plain):
        return Mark(side, ())
    points = written_moves(sentence, notation)
    for point in reversed(points):
        plain = f"{plain[: point.start]}\0{plain[point.end :]}"
    if not _SOME_DEAD.fullmatch(plain):
        return None
    position = cast(Countable, state.position)
    try:
        return Mark(side, position.whole_groups([notation.read(position, each.text) for each in points]))
    except MoveError as error:
        raise refuse_move(state, error) from None


def one_command(commands: list[Mark | Accept | Resume], state: GameState) -> Mark | Accept | Resume:
    """Several lines of dead stones add up. Agreement beside them counts only if they change nothing."""
    marks = [each for each in commands if isinstance(each, Mark)]
    others = {each for each in commands if not isinstance(each, Mark)}
    if len(others) > 1 or (marks and any(isinstance(each, Resume) for each in others)):
        raise refuse(state, "reply_two_answers")
    if len({bool(mark.dead) for mark in marks}) > 1:
        raise refuse(state, "reply_two_answers")
    dead = cast(Countable, state.position).whole_groups(point for mark in marks for point in mark.dead)
    return others.pop() if others and (not marks or dead == state.dead) else Mark(marks[0].side, dead)
