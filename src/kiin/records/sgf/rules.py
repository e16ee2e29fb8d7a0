"""What a record's RU allows beyond the board's own rules, which are the Japanese ones, or forbids."""

import re
from typing import Literal, NamedTuple

from msgspec.structs import replace

from kiin.games.go.position import PASS, GoPosition
from kiin.games.protocol import BLACK, IllegalMove, opponent
from kiin.records.sgf.meaning import Arrangement, Move
from kiin.records.sgf.points import PASS_POINT


class Rules(NamedTuple):
    """Situational superko lets a board come again if the other side is then to move."""

    allows_suicide: bool = False
    superko: Literal["positional", "situational"] | None = None


# Chinese rules forbid repetition on paper, but in practice a triple ko is played and the game is void.
_NAMED = {
    r"tromp|\btt\b": Rules(True, "positional"),
    r"\bnz\b|new.?zealand": Rules(True, "situational"),
    r"\b(?:goe|ing|ings|sst)\b|[应應応]氏": Rules(True),
    r"\b(?:aga|bga|american|british|french)\b": Rules(False, "situational"),
    r"chinese.(?:ogs|kgs)": Rules(False, "positional"),
}
# KataGo spells its rules out, as in koPOSITIONALscoreAREAtaxNONEsui1.
_SPELT_OUT = re.compile(r"ko(simple|positional|situational)score[a-z]*?sui([01])")


def rules_named(name: str | None) -> Rules:
    name = (name or "")[:100].lower()
    if found := _SPELT_OUT.match(name):
        repeats: dict[str, Rules] = {each.superko or "simple": each for each in _NAMED.values()}
        return Rules(found[2] == "1", repeats[found[1]].superko)
    return next((rules for pattern, rules in _NAMED.items() if re.search(pattern, name)), Rules())


Bookmark = tuple[GoPosition, int, int]


class Line:
    """A line of play, which can be wound back to follow a variation."""

    def __init__(self, position: GoPosition, rules: Rules) -> None:
        self.position = position
        self._allows_suicide, self._superko = rules
        self._seen: dict[tuple[object, ...], None] = {}
        # Positions from before a set-up belong to another game.
        self._set_ups = 0

    def arrange(self, step: Arrangement) -> None:
        self._set_ups += step.changes_stones
        self.position = self.position.arrange(step.black, step.white, step.empty, step.turn)

    def play(self, move: Move) -> None:
        """SGF lets a side move twice running, so that is no fault. Raises IllegalMove."""
        before = self.position
        if move.side != before.turn:
            before = before.resume(move.side)
        try:
            after = before.play(PASS) if move.point == PASS_POINT else before.place(move.point)
        except IllegalMove as error:
            after = self._despite(error, before, move)
        if self._superko:
            self._seen[self._key(before)] = None
            if move.point != PASS_POINT and self._key(after) in self._seen and not move.is_forced:
                raise IllegalMove("superko", before.grid.names[move.point])
        self.position = after

    def bookmark(self) -> Bookmark:
        return self.position, len(self._seen), self._set_ups

    def rewind(self, bookmark: Bookmark) -> None:
        self.position, seen, self._set_ups = bookmark
        while len(self._seen) > seen:
            self._seen.popitem()

    def _key(self, position: GoPosition) -> tuple[object, ...]:
        turn = self._superko == "situational" and position.turn
        return position.black, position.white, turn, self._set_ups

    def _despite(self, error: IllegalMove, before: GoPosition, move: Move) -> GoPosition:
        if error.reason == "ko" and move.is_forced:
            return before.resume(move.side).place(move.point)
        if error.reason != "suicide":
            raise error
        grid, is_black = before.grid, move.side == BLACK
        group = grid.flood(grid.bits[move.point], before.black if is_black else before.white)
        lost = group.bit_count()
        if not (move.is_forced or (self._allows_suicide and lost > 1)):
            raise error
        after = before.arrange(0, 0, group, opponent(move.side))
        if is_black:
            return replace(after, white_prisoners=after.white_prisoners + lost)
        return replace(after, black_prisoners=after.black_prisoners + lost)
