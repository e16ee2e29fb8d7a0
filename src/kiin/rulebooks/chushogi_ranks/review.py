"""From 五段 up, where people decide (Article 5(7) and (8))."""

from collections.abc import Sequence
from typing import NamedTuple

from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.edition import Edition
from kiin.rulebooks.chushogi_ranks.history import CORRESPONDENCE, MEETING, Title
from kiin.rulebooks.chushogi_ranks.scale import FIFTH_DAN, FIRST_DAN, RANKS
from kiin.rulebooks.chushogi_ranks.tally import Bout, People
from kiin.rulings import Fact, Ruling

# The items of 5(7) that the committee judges.
JUDGED = ("knows_the_rules", "can_judge_a_draw", "is_strong_enough")

_NOT_A_DAN = Ruling("opponent_too_low", clauses.SIXTH_DAN, {"lowest": RANKS[FIRST_DAN]})
_BY_THE_BOARD = Ruling("board_decides", clauses.HIGHEST_DANS, readings=("D11",))


class Condition(NamedTuple):
    is_met: bool
    ruling: Ruling


class File(NamedTuple):
    """The conditions for 六段 that can be counted, and the titles that count."""

    record: Condition
    wins_of_events: Condition
    titles: list[Title]

    @property
    def is_ready(self) -> bool:
        return self.record.is_met and self.wins_of_events.is_met


class ReviewTally:
    """No game promotes here. At 五段 they make up the record that the committee reads."""

    passed_over = _BY_THE_BOARD

    def __init__(self, level: int) -> None:
        self._level = level
        self._bouts: list[Bout] = []

    def obstacle(self, bout: Bout) -> Ruling | None:
        if self._level > FIFTH_DAN:
            return _BY_THE_BOARD
        return _NOT_A_DAN if bout.opponent_level < FIRST_DAN else None

    def add(self, bout: Bout) -> None:
        self._bouts.append(bout)

    def counted(self) -> list[Bout]:
        return self._bouts

    def way_forward(self, edition: Edition, people: People) -> list[Ruling]:
        if self._level == FIFTH_DAN:
            return [_record(edition, self._bouts).ruling]
        return [_BY_THE_BOARD] if self._level < len(RANKS) - 1 else []


def file_of(edition: Edition, bouts: Sequence[Bout], titles: Sequence[Title]) -> File:
    """`bouts` are those since 五段. Titles count from the federation's founding (D15)."""
    counted = [
        title
        for title in titles
        if title.kind in (CORRESPONDENCE, MEETING) and title.dan_entrants >= edition.title_dan_entrants
    ]
    won = {(title.series, title.number) for title in counted}
    has_run = any(
        all((series, first + later) in won for later in range(edition.titles_in_a_row))
        for series, first in won
    )
    facts: dict[str, Fact] = {
        "count": len(counted),
        "in_a_row": edition.titles_in_a_row,
        "in_all": edition.titles_in_all,
        "least": edition.title_dan_entrants,
    }
    ruling = Ruling("review_titles", clauses.SIXTH_DAN, facts, ("D11", "D15"))
    is_met = has_run or len(counted) >= edition.titles_in_all
    return File(_record(edition, bouts), Condition(is_met, ruling), counted)


def _record(edition: Edition, bouts: Sequence[Bout]) -> Condition:
    games, wins = len(bouts), sum(bout.is_won for bout in bouts)
    facts = {"games": games, "count": wins, "least": edition.review_games, "percent": edition.review_percent}
    is_met = games >= edition.review_games and wins * 100 >= games * edition.review_percent
    return Condition(is_met, Ruling("review_record", clauses.SIXTH_DAN, {**facts}, ("D10", "D11")))
