"""To 四段 and 五段, by the last ten games or by wins in all (Article 5(6))."""

from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulebooks.chushogi_ranks.edition import Edition
from kiin.rulebooks.chushogi_ranks.scale import FIRST_DAN, RANKS
from kiin.rulebooks.chushogi_ranks.tally import Bout, People
from kiin.rulings import Fact, Ruling

_NOT_A_DAN = Ruling("opponent_too_low", clauses.RECENT_GAMES, {"lowest": RANKS[FIRST_DAN]})
_RECEIVED = Ruling("handicap_received", clauses.RECENT_GAMES)


class WindowTally:
    passed_over = Ruling("outside_the_window", clauses.RECENT_GAMES, readings=("D7",))

    def __init__(self, level: int) -> None:
        self._level, self._rank = level, RANKS[level + 1]
        self._bouts: list[Bout] = []
        self._wins: list[Bout] = []
        # Oldest first, each with its opponent, or with itself if it is an opponent of its own.
        self._window: list[Bout] = []
        self._opponents: list[int | Bout] = []
        self._proof: list[Bout] | None = None

    def obstacle(self, bout: Bout) -> Ruling | None:
        if bout.opponent_level < FIRST_DAN:
            return _NOT_A_DAN
        return _RECEIVED if bout.is_received else None

    def add(self, bout: Bout) -> Ruling | None:
        edition = bout.edition
        if self._bouts and self._bouts[-1].edition is not edition:
            self._window, self._opponents = [], []
            for earlier in self._bouts:
                self._slide(earlier, edition)
        self._bouts.append(bout)
        self._slide(bout, edition)
        if bout.is_won:
            self._wins.append(bout)
        if self._is_window_enough(edition):
            self._proof = self._window
            return Ruling("window_reached", clauses.RECENT_GAMES, self._facts(), ("D7", "D8"))
        if len(self._wins) >= edition.total_wins[self._rank]:
            self._proof = self._wins
            facts: dict[str, Fact] = {"rank": self._rank, "count": len(self._wins)}
            return Ruling("total_reached", clauses.TOTAL_WINS, facts, ("D9",))
        return None

    def counted(self) -> list[Bout]:
        useful = {*self._window, *self._wins}
        return self._proof or [bout for bout in self._bouts if bout in useful]

    def way_forward(self, edition: Edition, people: People) -> list[Ruling]:
        needs = {"target": wins_needed(edition), "least": edition.window_opponents}
        total, wins = edition.total_wins[self._rank], len(self._wins)
        in_all: dict[str, Fact] = {"rank": self._rank, "count": wins, "target": total}
        way = [
            Ruling("window_needed", clauses.RECENT_GAMES, self._facts() | needs, ("D7", "D8")),
            Ruling("total_needed", clauses.TOTAL_WINS, in_all | {"more": max(1, total - wins)}, ("D9",)),
        ]
        for opponent in dict.fromkeys(self._opponents):
            if isinstance(opponent, int) and self._opponents.count(opponent) >= edition.window_games_with_one:
                facts: dict[str, Fact] = {"name": people[opponent].name}
                way.append(Ruling("opponent_fills_window", clauses.RECENT_GAMES, facts, ("D7",)))
        return way

    def _slide(self, bout: Bout, edition: Edition) -> None:
        """A new game pushes out one at most, so a game that has left the window never returns."""
        opponent = bout if bout.is_won_giving(self._separate_from(bout, edition)) else bout.opponent
        self._window.append(bout)
        self._opponents.append(opponent)
        if self._opponents.count(opponent) > edition.window_games_with_one:
            oldest = self._opponents.index(opponent)
        elif len(self._window) > edition.window_games:
            oldest = 0
        else:
            return
        del self._window[oldest], self._opponents[oldest]

    def _separate_from(self, bout: Bout, edition: Edition) -> str:
        if bout.opponent_level == self._level:
            return edition.separate_from_equal
        is_lower = bout.opponent_level < self._level
        return edition.separate_from_lower if is_lower else edition.separate_from_higher

    def _is_window_enough(self, edition: Edition) -> bool:
        return (
            (edition.promotes_early or len(self._window) == edition.window_games)
            and len(set(self._opponents)) >= edition.window_opponents
            and sum(bout.is_won for bout in self._window) >= wins_needed(edition)
        )

    def _facts(self) -> dict[str, Fact]:
        return {
            "rank": self._rank,
            "count": sum(bout.is_won for bout in self._window),
            "games": len(self._window),
            "opponents": len(set(self._opponents)),
        }


def wins_needed(edition: Edition) -> int:
    return -(-edition.window_games * edition.window_percent // 100)
