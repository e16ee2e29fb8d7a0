"""One member's way up: each promotion with its games, and what became of every other game."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from kiin.rulebooks.chushogi_ranks import clauses, criteria
from kiin.rulebooks.chushogi_ranks.edition import Edition
from kiin.rulebooks.chushogi_ranks.history import Amendment, Title
from kiin.rulebooks.chushogi_ranks.kyu import KyuTally
from kiin.rulebooks.chushogi_ranks.points import PointsTally
from kiin.rulebooks.chushogi_ranks.review import File, ReviewTally, file_of
from kiin.rulebooks.chushogi_ranks.scale import (
    FIFTH_DAN,
    FIRST_KYU,
    LEVELS,
    RANKS,
    TENTH_KYU,
    THIRD_DAN,
    UNRANKED,
    rank_at,
)
from kiin.rulebooks.chushogi_ranks.tally import Bout, People, Tally
from kiin.rulebooks.chushogi_ranks.window import WindowTally
from kiin.rulings import Fact, Ruling

_FIRST_RANK = Ruling("first_rank", clauses.FIRST_RANK, {"rank": RANKS[TENTH_KYU]})
_FIRST_GAME_NEEDED = Ruling("first_game_needed", clauses.FIRST_RANK, {"rank": RANKS[TENTH_KYU]})
_BEGUN_EARLIER = Ruling("begun_before_promotion", clauses.SCOPE, readings=("D2",))
_LEFT_BEHIND = Ruling("left_with_old_rank", clauses.SCOPE, readings=("D3",))
_REVIEW_OPEN = Ruling("review_open", clauses.SIXTH_DAN, readings=("D11",))


class Promotion(NamedTuple):
    """`day` is None for a rank that the member came with."""

    ruling: Ruling
    day: date | None
    bouts: tuple[Bout, ...] = ()

    @property
    def rank(self) -> str:
        return str(self.ruling.facts["rank"])


def tally_at(level: int) -> Tally:
    if level < FIRST_KYU:
        return KyuTally(max(level, TENTH_KYU))
    if level < THIRD_DAN:
        return PointsTally(level)
    return WindowTally(level) if level < FIFTH_DAN else ReviewTally(level)


class Career:
    def __init__(self) -> None:
        self.level = UNRANKED
        self.promotions: list[Promotion] = []
        self.titles: list[Title] = []
        self.bouts: list[Bout] = []
        self.tally = tally_at(UNRANKED)
        self.tallied: list[Bout] = []
        self._reasons: dict[Bout, Ruling] = {}
        self._to_weigh_again: list[Bout | Promotion] = []

    @property
    def rank(self) -> str:
        return rank_at(self.level)

    def level_on(self, day: date) -> int:
        """At the end of that day."""
        held = (each for each in reversed(self.promotions) if each.day is None or each.day <= day)
        return next((LEVELS[each.rank] for each in held), UNRANKED)

    def set_aside(self, bout: Bout, reason: Ruling) -> None:
        self.bouts.append(bout)
        self._reasons[bout] = reason

    def play(self, bout: Bout) -> None:
        """An official game."""
        if self.level == UNRANKED:
            self._promote(Promotion(_FIRST_RANK, bout.game.day))
        self._to_weigh_again.append(bout)
        if reason := self.obstacle(bout):
            self.set_aside(bout, reason)
            return
        self.bouts.append(bout)
        self.tallied.append(bout)
        if earned := self.tally.add(bout):
            self._promote(Promotion(earned, bout.game.day, tuple(self.tally.counted())))

    def obstacle(self, bout: Bout) -> Ruling | None:
        began = bout.game.began
        is_by_start = bout.edition.ranks_taken_at == "start"
        if began and is_by_start and max(self.level_on(began), TENTH_KYU) < self.level:
            return _BEGUN_EARLIER
        return self.tally.obstacle(bout)

    def grant(self, promotion: Promotion) -> None:
        """Upward only."""
        self._to_weigh_again.append(promotion)
        if LEVELS[promotion.rank] > self.level:
            self._promote(promotion._replace(bouts=promotion.bouts or self._games_behind(promotion.ruling)))

    def look_back(self, amendment: Amendment) -> None:
        """Lives the career again with its last year under the new edition, and keeps a better end (8)."""
        day, edition = amendment.day, amendment.edition
        since = (day.year - edition.look_back_years, day.month, day.day)
        again = Career()
        for step in self._to_weigh_again:
            if isinstance(step, Promotion):
                again.grant(step)
            elif step.game.day.timetuple()[:3] < since:
                again.play(step)
            else:
                again.play(Bout(step.game, edition, step.side, step.opponent, step.opponent_level))
        if again.level > self.level:
            gained = (each for each in again.promotions if LEVELS[each.rank] > self.level)
            proof = {bout.game.number for each in gained for bout in each.bouts}
            facts: dict[str, Fact] = {"rank": again.rank, "edition": edition.number}
            ruling = Ruling("looked_back", clauses.LOOK_BACK, facts, ("D15",))
            self.grant(
                Promotion(ruling, day, tuple(each for each in self.bouts if each.game.number in proof))
            )

    def uncounted(self) -> Iterator[tuple[Bout, Ruling]]:
        """Each game that is behind no promotion and does not count towards the next, with the reason."""
        useful = {*self.tally.counted(), *(bout for each in self.promotions for bout in each.bouts)}
        passed_over = self.tally.passed_over
        return ((bout, self._reasons.get(bout, passed_over)) for bout in self.bouts if bout not in useful)

    def file(self, edition: Edition) -> File | None:
        """For the review of a 五段."""
        return file_of(edition, self.tally.counted(), self.titles) if self.level == FIFTH_DAN else None

    def way_forward(self, edition: Edition, people: People) -> list[Ruling]:
        if self.level == UNRANKED:
            return [_FIRST_GAME_NEEDED]
        way = self.tally.way_forward(edition, people)
        if file := self.file(edition):
            return [*([_REVIEW_OPEN] if file.is_ready else []), *way, file.wins_of_events.ruling]
        return way

    def _games_behind(self, granted: Ruling) -> tuple[Bout, ...]:
        if granted.clause == clauses.SIXTH_DAN:
            return tuple(self.tally.counted())
        proof = criteria.proof_of(granted)
        return tuple(bout for bout in self.bouts if bout.game.number in proof)

    def _promote(self, promotion: Promotion) -> None:
        counted = {*self.tally.counted()}
        # Games outside a window are left behind like any other when the total of wins promotes.
        is_by_total = promotion.ruling.clause == clauses.TOTAL_WINS
        for bout in self.tallied:
            self._reasons[bout] = _LEFT_BEHIND if is_by_total or bout in counted else self.tally.passed_over
        self.promotions.append(promotion)
        self.level = LEVELS[promotion.rank]
        self.tally, self.tallied = tally_at(self.level), []
