"""From 10級 to 1級, where one win is a promotion (Article 5(2) and the appendix)."""

from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.edition import Column, Edition, Step
from kiin.rulebooks.chushogi_ranks.scale import FIRST_DAN, LEVELS, MIDDLE_DAN, RANKS
from kiin.rulebooks.chushogi_ranks.tally import Bout, People
from kiin.rulings import Ruling

_NOT_WON = Ruling("only_wins_count", clauses.KYU)
_NO_STEP = Ruling("no_step_at_this_handicap", clauses.KYU)


class KyuTally:
    passed_over = _NO_STEP

    def __init__(self, level: int) -> None:
        self._level = level
        self._counted: list[Bout] = []

    def obstacle(self, bout: Bout) -> Ruling | None:
        if not bout.is_won:
            return _NOT_WON
        step = _step(bout)
        if step is None:
            return _NO_STEP
        if step.needs_higher_opponent and bout.opponent_level <= self._level:
            return Ruling("opponent_not_higher", clauses.KYU, {"item": step.item})
        if LEVELS[step.cap] <= self._level:
            return Ruling("step_capped", clauses.KYU, {"item": step.item, "highest": step.cap})
        return None

    def add(self, bout: Bout) -> Ruling | None:
        step = _step(bout)
        if step is None:
            return None
        self._counted = [bout]
        rank = RANKS[min(self._level + step.steps, LEVELS[step.cap])]
        return Ruling("kyu_step", clauses.KYU, {"rank": rank, "item": step.item}, ("D4",))

    def counted(self) -> list[Bout]:
        return self._counted

    def way_forward(self, edition: Edition, people: People) -> list[Ruling]:
        return [Ruling("one_win_needed", clauses.KYU, {"rank": RANKS[self._level + 1]})]


def _step(bout: Bout) -> Step | None:
    column: Column
    if bout.opponent_level < FIRST_DAN:
        column = "kyu_given" if bout.is_given else "kyu_received"
    elif bout.is_given:
        return None
    else:
        column = "dan_received" if bout.opponent_level < MIDDLE_DAN else "senior_received"
    step = bout.edition.kyu_steps[column][bout.game.handicap]
    return step if step.steps else None
