"""Progress reports: how far each game has come, and how long its turns took (Article 12)."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from kiin.games.protocol import SIDES, Side
from kiin.rulebooks.postal_league.silence import Turn
from kiin.services import clock
from kiin.services.league import pace
from kiin.storage.models import Entrance, Fixture, Term


class Progress(NamedTuple):
    """`last_day` is that of the game's leg."""

    fixture: Fixture
    last_day: date

    @property
    def moves(self) -> int:
        return self.fixture.moves

    @property
    def is_running(self) -> bool:
        return self.fixture.ended_at is None

    @property
    def to_move(self) -> Side:
        return SIDES[self.moves % 2]

    @property
    def awaited(self) -> Entrance:
        return self.fixture.white if self.moves % 2 else self.fixture.black

    @property
    def last_turn(self) -> Turn:
        """It has not ended if the game is still running."""
        began_at, ended_at = self.fixture.turn_began_at, self.fixture.ended_at
        return Turn(self.fixture.game_id, self._day(began_at), self._day(ended_at) if ended_at else None)

    @property
    def last_move_on(self) -> date | None:
        answers = pace.answers(self.fixture)
        return self._turn(answers[-1]).ended if answers else None

    @property
    def days_waited(self) -> int:
        return (clock.today() - self.last_turn.began).days

    def turns_of(self, entrance_id: int) -> list[Turn]:
        """Those that a flag may rest on."""
        parity = int(entrance_id != self.fixture.black_id)
        turns = [self._turn(each) for each in pace.answers(self.fixture) if each.ply % 2 == parity]
        return [*turns, self.last_turn] if self.moves % 2 == parity else turns

    def _turn(self, answer: pace.Answer) -> Turn:
        # A move by post ended its turn when it arrived, however long it then lay on the desk.
        ended = date.fromisoformat(answer.received) if answer.received else self._day(answer.at)
        return Turn(self.fixture.game_id, self._day(answer.began_at), ended, is_answered=True)

    def _day(self, moment: int) -> date:
        return min(clock.day_of(moment), self.last_day)


def progress(term: Term, fixtures: Iterable[Fixture]) -> list[Progress]:
    legs = term.legs
    return [Progress(each, legs[each.leg - 1].last_day) for each in fixtures]
