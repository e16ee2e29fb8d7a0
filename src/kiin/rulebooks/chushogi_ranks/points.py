"""To 初段 by points, and to 二段 and 三段 by wins (Article 5(3) to (5))."""

from typing import NamedTuple

from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.edition import Edition, Worth
from kiin.rulebooks.chushogi_ranks.scale import FIRST_KYU, LEVELS, RANKS, SEVERITY
from kiin.rulebooks.chushogi_ranks.tally import Bout, People
from kiin.rulings import Fact, Ruling


class _Win(NamedTuple):
    points: int
    bout: Bout


class PointsTally:
    def __init__(self, level: int) -> None:
        self._rank = RANKS[level + 1]
        self._clause = clauses.BY_DAN[self._rank]
        self._is_by_points = level == FIRST_KYU
        self._not_won = Ruling("only_wins_count", self._clause)
        self._wins: list[_Win] = []
        self._limited: dict[int, list[_Win]] = {}

    @property
    def passed_over(self) -> Ruling:
        return Ruling("opponent_used_up", self._clause, readings=("D5", "D6"))

    def obstacle(self, bout: Bout) -> Ruling | None:
        if not bout.is_won:
            return self._not_won
        worth = self._worth(bout.edition, bout.opponent_level)
        if worth is None:
            lowest = bout.edition.targets[self._rank].worths[0].lowest
            return Ruling("opponent_too_low", self._clause, {"lowest": lowest})
        if bout.is_given and not bout.edition.counts_wins_as_giver:
            return Ruling("giving_earns_nothing", self._clause, readings=("D6",))
        most = worth.received_up_to
        if bout.is_received and (most is None or SEVERITY[bout.game.handicap] > SEVERITY[most]):
            return Ruling("handicap_too_large", self._clause)
        return None

    def add(self, bout: Bout) -> Ruling | None:
        edition = bout.edition
        worth = self._worth(edition, bout.opponent_level)
        if worth is None:
            return None
        win = _Win(1 if bout.is_received else worth.points, bout)
        self._wins.append(win)
        if not bout.is_won_giving(worth.separate_from):
            kept = self._limited.setdefault(bout.opponent, [])
            kept.append(win)
            # The sort is stable, so of equal wins the earlier stay (D5).
            kept.sort(key=lambda each: -each.points)
            while len(kept) > edition.wins_from_one_opponent:
                self._wins.remove(kept.pop())
        if self._points < edition.targets[self._rank].points:
            return None
        code = "points_reached" if self._is_by_points else "wins_reached"
        facts: dict[str, Fact] = {"rank": self._rank, "count": self._points}
        return Ruling(code, self._clause, facts, ("D3", "D5", "D6"))

    def counted(self) -> list[Bout]:
        return [win.bout for win in self._wins]

    def way_forward(self, edition: Edition, people: People) -> list[Ruling]:
        target = edition.targets[self._rank].points
        facts: dict[str, Fact] = {"rank": self._rank, "count": self._points, "target": target}
        code = "points_needed" if self._is_by_points else "wins_needed"
        way = [Ruling(code, self._clause, facts | {"more": max(1, target - self._points)})]
        for opponent, kept in self._limited.items():
            name, level = people[opponent]
            worth = self._worth(edition, level)
            if worth and len(kept) >= edition.wins_from_one_opponent and worth.points <= kept[-1].points:
                way.append(Ruling("no_more_from_opponent", self._clause, {"name": name}, ("D5", "D6")))
        return way

    @property
    def _points(self) -> int:
        return sum(win.points for win in self._wins)

    def _worth(self, edition: Edition, level: int) -> Worth | None:
        rows = reversed(edition.targets[self._rank].worths)
        return next((worth for worth in rows if LEVELS[worth.lowest] <= level), None)
