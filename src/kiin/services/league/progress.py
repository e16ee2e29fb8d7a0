"""Progress reports: how far each game has come, and how long each turn took (Article 12)."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from kiin.games.protocol import BLACK, Side, opponent
from kiin.referee import events as e
from kiin.rulebooks.postal_league.silence import Turn
from kiin.services import clock
from kiin.storage.log import histories
from kiin.storage.models import Entrance, Fixture, Term


class Progress(NamedTuple):
    """`turns` alternate from sente's first. The last one has not ended if the game is still running."""

    fixture: Fixture
    turns: list[Turn]

    @property
    def moves(self) -> int:
        return len(self.turns) - 1

    @property
    def is_running(self) -> bool:
        return self.turns[-1].ended is None

    @property
    def to_move(self) -> Side:
        return opponent(BLACK) if self.moves % 2 else BLACK

    @property
    def awaited(self) -> Entrance:
        return self.fixture.black if self.to_move == BLACK else self.fixture.white

    @property
    def days_waited(self) -> int:
        return (clock.today() - self.turns[-1].began).days

    def turns_of(self, entrance: Entrance) -> list[Turn]:
        return self.turns[0::2] if entrance.id == self.fixture.black_id else self.turns[1::2]


def progress(term: Term, fixtures: Iterable[Fixture]) -> list[Progress]:
    """From the log alone, with no board, since a term has tens of thousands of moves."""
    by_game, legs = {fixture.game_id: fixture for fixture in fixtures}, term.legs
    events = histories(by_game)
    return [
        Progress(each, _turns(key, events[key], legs[each.leg - 1].last_day)) for key, each in by_game.items()
    ]


def _turns(game_id: int, events: list[e.Event], last_day: date) -> list[Turn]:
    turns, began, ended = [], last_day, None
    for event in events:
        day = min(clock.day_of(event.at), last_day)
        match event:
            case e.Started():
                began = day
            case e.Moved():
                # A move by post ended its turn when it arrived, however long it then lay on the desk.
                received = event.note and event.note.facts.get("received_day")
                turns.append(
                    Turn(game_id, began, date.fromisoformat(str(received)) if received else day, True)
                )
                began = day
            case e.Finished():
                ended = day
            case e.Reopened():
                ended = None
    return [*turns, Turn(game_id, began, ended)]
