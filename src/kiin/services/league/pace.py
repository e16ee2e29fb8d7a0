"""How fast each game is going, kept beside its fixture so that no page reads a term's log.

Moments are stored and not days, as the club may change its time zone.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from kiin.referee import events as e
from kiin.referee.match import Entry
from kiin.rulebooks.postal_league.edition import Edition
from kiin.rulings import Ruling
from kiin.storage.log import histories
from kiin.storage.models import Fixture

_COLUMNS = ("moves", "turn_began_at", "ended_at", "answers_data", "has_slow_answer")
_DAY = 24 * 3600 * 1000


class Answer(NamedTuple):
    """A turn that a move ended. A move by post did so on the day that it was `received`."""

    ply: int
    began_at: int
    at: int
    received: str | None

    def is_slow(self, edition: Edition) -> bool:
        return self.at - self.began_at >= least_time_for(edition.silent_days_in_one_game)


def least_time_for(days: int) -> int:
    """A turn of fewer milliseconds cannot count this many days, wherever midnight falls."""
    return (days - 2) * _DAY


def answers(fixture: Fixture) -> list[Answer]:
    """Each player's last, and the slow ones. No flag rests on any other."""
    return [Answer(*each) for each in fixture.answers_data]


def follow(entries: list[Entry]) -> None:
    """Part of the unit that appends these entries to a game with a deadline."""
    events = [event for event, _ in entries if isinstance(event, e.Moved | e.Finished | e.Reopened)]
    if not events:
        return
    if fixture := Fixture.objects.filter(game=entries[0].match.id).select_related("term").first():
        _take(fixture, events)
        fixture.save(update_fields=_COLUMNS)


def rebuilt(stored: Fixture) -> Fixture:
    """From the log alone. Not yet saved."""
    fixture = Fixture(
        game_id=stored.game_id,
        term=stored.term,
        leg=stored.leg,
        black_id=stored.black_id,
        white_id=stored.white_id,
    )
    _take(fixture, histories([stored.game_id])[stored.game_id])
    return fixture


def faults() -> Iterator[Ruling]:
    """For `kiin verify`, whose check of the games tells of a log that cannot be read."""
    columns = attrgetter(*_COLUMNS)
    for stored in Fixture.objects.select_related("term").order_by("game").iterator():
        with suppress(ValueError):
            if columns(stored) != columns(rebuilt(stored)):
                yield Ruling("game_differs_from_log", facts={"game": stored.game_id})


def _take(fixture: Fixture, events: Iterable[e.Event]) -> None:
    kept, edition = answers(fixture), fixture.term.edition
    for event in events:
        match event:
            case e.Started():
                fixture.turn_began_at = event.at
            case e.Moved():
                received = event.note and event.note.facts.get("received_day")
                day = str(received) if received else None
                kept.append(Answer(fixture.moves, fixture.turn_began_at, event.at, day))
                fixture.moves, fixture.turn_began_at = fixture.moves + 1, event.at
            case e.Finished():
                fixture.ended_at = event.at
            case e.Reopened():
                fixture.ended_at = None
    kept[:-2] = [each for each in kept[:-2] if each.is_slow(edition)]
    fixture.answers_data = [list(each) for each in kept]
    fixture.has_slow_answer = any(each.is_slow(edition) for each in kept)
