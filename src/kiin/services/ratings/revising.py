"""Changing the past while games go on: stage the rows, replay outside the writer, publish in one unit."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from typing import Any

from msgspec.structs import replace

from kiin.referee.state import PLAYING
from kiin.rulebooks.ishioto.replay import Counted, day_at, number_at
from kiin.rulings import refusal
from kiin.services import clock
from kiin.services.parts import in_parts
from kiin.services.ratings import standings
from kiin.services.ratings.ledger import Ledger, last_number, players_of
from kiin.services.ratings.moves import Move, made_by
from kiin.services.store import writer
from kiin.storage.engines import engine
from kiin.storage.models import Game, Member, Result, Revision

_MOST_WAIT_SECONDS = 20
_ROWS_IN_A_UNIT = 20_000
# No move is stored during a unit. These take a few milliseconds, but cost more in all.
_ROWS_WHILE_CLOCKS_RUN = 250
# SQLite queues nobody for its lock. Another process looks again this often at first.
_PAUSE_SECONDS = 0.025

_COLUMNS = (
    "id",
    "number",
    "day",
    "black_id",
    "white_id",
    "winner",
    "stones",
    "komi",
    "edition",
    "revision_id",
)


@contextmanager
def alone() -> Iterator[None]:
    """One revision at a time, across processes. A kill frees the lock, and the next clears what it staged."""
    with ExitStack() as held:
        try:
            held.enter_context(engine().alone("ledger", _MOST_WAIT_SECONDS))
        except TimeoutError:
            raise refusal("ledger_busy") from None
        _clear_unpublished()
        try:
            yield
        finally:
            _clear_unpublished()


def _require_alone() -> None:
    """Part of a unit. A restart of the database frees the lock, and another revision may then have begun."""
    if not engine().is_still_alone("ledger"):
        raise refusal("ledger_busy")


def _rows_in_a_unit() -> int:
    is_live = Game.objects.filter(phase=PLAYING, is_timed=True).exists()
    return _ROWS_WHILE_CLOCKS_RUN if is_live else _ROWS_IN_A_UNIT


def _clear_unpublished() -> None:
    def clear_some(revision: Revision) -> bool:
        _require_alone()
        rows = Result.objects.filter(id__in=revision.results.values("id")[: _rows_in_a_unit()])
        return bool(rows.delete()[0])

    for revision in Revision.objects.filter(is_published=False):
        while writer.run(partial(clear_some, revision)):
            time.sleep(_PAUSE_SECONDS)
        writer.run(Revision.objects.filter(id=revision.id).delete)


def add_in_memory(ledger: Ledger, results: Sequence[Counted], first_number: int) -> None:
    """Each comes after the results that its day has already."""
    for number, result in enumerate(results, first_number):
        ledger.results[number] = replace(result, place=result.place - number_at(result.place) + number)


def stage(ledger: Ledger, results: Sequence[Counted], revision: Revision) -> int:
    """Stores new results, unpublished, and adds them to this ledger. Answers the first one's number."""
    day = cache(lambda first_place: day_at(first_place).isoformat())

    def rows(first: int, indexes: range) -> list[tuple[object, ...]]:
        return [
            (
                first + index,
                first + index,
                day(each.place - number_at(each.place)),
                each.black,
                each.white,
                each.winner,
                *each.conditions.handicap,
                each.conditions.edition.number,
                revision.id,
            )
            for index, each in zip(indexes, results[indexes.start : indexes.stop], strict=True)
        ]

    def reserve() -> int:
        """The last row goes in first, so that a game which ends meanwhile is numbered after them all."""
        first = last_number() + 1
        revision.save()
        _insert(rows(first, range(len(results))[-1:]))
        return first

    first, others = writer.run(reserve), range(len(results) - 1)
    for some in _in_units(others):
        writer.run(partial(_insert, rows(first, some)))
    add_in_memory(ledger, results, first)
    return first


def stage_overlaps(ledger: Ledger, by_number: Mapping[int, int]) -> None:
    """For staged results."""
    rows = [Result(id=number, began=each.began) for number, each in ledger.note_overlaps(by_number).items()]
    for some in _in_units(range(len(rows))):
        writer.run(partial(Result.objects.bulk_update, rows[some.start : some.stop], ["began"]))


def _in_units(indexes: range) -> Iterator[range]:
    while indexes:
        time.sleep(_PAUSE_SECONDS)
        count = _rows_in_a_unit()
        yield indexes[:count]
        indexes = indexes[count:]
        # Each unit rewrites much of the players' indexes, and SQLite's journal would grow to gigabytes.
        if indexes:
            engine().tidy()


def _insert(rows: Sequence[Sequence[Any]]) -> None:
    # A missing member would be found only by the commit, and fail the other units in it.
    players = {row[3] for row in rows} | {row[4] for row in rows}
    if Member.objects.filter(id__in=players).count() < len(players):
        raise refusal("ledger_moved")
    _require_alone()
    engine().insert(Result._meta.db_table, _COLUMNS, rows)


def publish(ledger: Ledger, revision: Revision, effect: Callable[[list[Move]], object]) -> list[Move]:
    """Inside `alone`. Makes the amended ledger's ratings the club's. `effect` is part of the same unit."""
    ledger.played_since()
    replay = ledger.replay()
    packs = standings.differing(replay)

    def unit() -> list[Move]:
        _require_alone()
        ledger.go_on(replay, late := ledger.played_since())
        packs.update({member: standings.pack(replay, member) for member in players_of(late)})
        found = made_by(replay)
        revision.is_published, revision.at = True, clock.as_datetime(clock.wall())
        revision.save()
        effect(found)
        for ids in in_parts(packs):
            present = Member.objects.filter(id__in=ids).values_list("id", flat=True)
            standings.store(packs[member] for member in present)
        return found

    return writer.run(unit)


def rebuild() -> None:
    """Stores a replay from scratch."""
    with alone():
        publish(Ledger(), Revision(), lambda _: None)
