"""Each process's beat, and making sure that no outage of any of them costs a player time."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from typing import NamedTuple

from django.db import transaction
from django.db.models import F

from kiin.games.protocol import SIDES
from kiin.referee.commands import Connect, Interrupt
from kiin.referee.match import Match
from kiin.referee.timing import next_deadline
from kiin.services import clock, crew, games, play, presence
from kiin.services.store import log, writer
from kiin.storage.engines import engine
from kiin.storage.models import Club, Game, Presence, Process

# The clocks stand still this long after the oldest beat of any process.
_MOST_AHEAD = 2500
_SILENCE_OF_THE_DEAD = 3.5
_MOST_SECONDS_IN_ONE_LOOK = 1.5
# After a mere stall, time is given back only where the few seconds could decide the game.
_PRESSED = 60_000

logger = logging.getLogger(__name__)


class _Beat(NamedTuple):
    at: int
    real_time: float
    failures: int


class _Silence(NamedTuple):
    beats: int
    seconds: float


class Heart:
    """Units of the writer keep its state, and change it only when they are committed."""

    def __init__(self) -> None:
        self._last = self._here_and_now()
        self._silences: dict[int, _Silence] = {}
        self._waits_for: Collection[int] = ()
        self._is_club_closed = False

    @property
    def last_beat(self) -> int:
        return self._last.at

    async def join(self, watch: Callable[[list[Match]], None]) -> None:
        """`watch` is given the games with a clock, before the feed tells of any later event."""
        loop = asyncio.get_running_loop()

        def unit() -> None:
            self._is_club_closed = is_alone = not engine().is_served_by_another()
            latest = max(Process.objects.values_list("beat", flat=True), default=0)
            clock.start_from(max(latest, clock.now()) if is_alone else latest)
            self._last = self._here_and_now()
            self._store(self._last, is_alone=is_alone)
            loop.call_soon_threadsafe(watch, _timed())

        await writer.submit(unit)
        writer.before_each_commit = self._mend

    def open(self) -> None:
        """This process now takes calls. If no other was serving, the clocks have stood until now."""
        if self._is_club_closed:
            self._is_club_closed = False
            clock.run_for(_MOST_AHEAD)

    async def beat(self, waits_for: Collection[int], *, is_needed: bool) -> None:
        """It queues behind every action that has arrived. One process with no clock running stores none."""
        beat, self._waits_for = self._here_and_now(), waits_for
        if is_needed or engine().is_shared or beat.failures != self._last.failures:
            await writer.submit(lambda: self._store(beat))
        else:
            self._keep(beat, beat.at)

    async def leave(self) -> None:
        now = clock.now()
        await writer.submit(lambda: Process.objects.filter(id=crew.own_id).update(beat=now, has_left=True))

    def _here_and_now(self) -> _Beat:
        return _Beat(clock.now(), time.monotonic(), writer.failures)

    def _mend(self) -> None:
        """After a lapse of this process, the time is given back before any action is judged."""
        has_failed = writer.failures != self._last.failures
        if has_failed or time.monotonic() - self._last.real_time > _MOST_AHEAD / 1000:
            self._store(self._here_and_now(), has_lapsed=True, has_failed=has_failed)

    def _store(
        self, beat: _Beat, *, is_alone: bool = False, has_lapsed: bool = False, has_failed: bool = False
    ) -> None:
        engine().mark_as_served()
        rows = list(Process.objects.order_by("id"))
        others = [row for row in rows if row.id != crew.own_id]
        clock.keep_up(max((row.beat for row in others), default=0))
        silences = {row.id: self._silence(row, beat) for row in others}
        dead = [
            row.id
            for row in others
            if is_alone or row.has_left or silences[row.id].seconds > _SILENCE_OF_THE_DEAD
        ]
        if dead:
            Process.objects.filter(id__in=dead).delete()
            Presence.objects.filter(process__in=dead).delete()

        # After a lapse, actions still wait in the queue, so it vouches for nothing new.
        vouched = self._last.at if has_lapsed else beat.at
        fields = {"beat": vouched, "waits_for": sorted(self._waits_for)}
        is_new = len(others) == len(rows)
        was_taken_for_dead = is_new and crew.own_id != 0
        if is_new:
            crew.own_id = Process.objects.create(**fields).id
        else:
            Process.objects.filter(id=crew.own_id).update(beats=F("beats") + 1, **fields)
        presence.share(afresh=is_new or has_failed, has_changed=bool(dead))

        is_outage = bool(dead) or was_taken_for_dead or has_failed
        if is_outage or has_lapsed:
            stopped_at = min([self._last.at, *(row.beat for row in rows)])
            _give_back(stopped_at, to_all=is_outage)
        alive = [row for row in others if row.id not in dead]

        def keep() -> None:
            crew.is_eldest = all(row.id > crew.own_id for row in alive)
            self._silences = silences
            self._keep(beat, min([clock.now() if has_lapsed else beat.at, *(row.beat for row in alive)]))

        transaction.on_commit(keep)

    def _silence(self, other: Process, beat: _Beat) -> _Silence:
        """Only the time in which this process could itself write is held against another."""
        known = self._silences.get(other.id)
        if known is None or known.beats != other.beats:
            return _Silence(other.beats, 0)
        passed = min(max(0, beat.real_time - self._last.real_time), _MOST_SECONDS_IN_ONE_LOOK)
        return _Silence(other.beats, known.seconds + passed)

    def _keep(self, beat: _Beat, oldest: int) -> None:
        self._last = max(self._last, beat, key=lambda each: each.real_time)
        most = 0 if self._is_club_closed else _MOST_AHEAD
        clock.run_for(min(max(0, oldest + _MOST_AHEAD - clock.now()), most))


def try_the_disk() -> None:
    """Raises Refused if nothing can be stored."""
    writer.run(lambda: Club.objects.update(probes=F("probes") + 1))


def _timed() -> list[Match]:
    rows = Game.objects.filter(phase__in=games.UNFINISHED, is_timed=True).order_by("id")
    return [log.current(game_id) for game_id in rows.values_list("id", flat=True)]


def _give_back(stopped_at: int, *, to_all: bool) -> None:
    now, seats, count = clock.now(), presence.seats(), 0
    for match in _timed():
        deadline = next_deadline(match.state)
        if to_all or (deadline and deadline < now + _PRESSED):
            present = tuple(side for side in SIDES if (match.id, match.player(side).id) in seats)
            match = play.apply(match, Interrupt(stopped_at, present), now)
            for side in present:
                match = play.apply(match, Connect(side), now)
            count += 1
    if count:
        logger.info("After an outage or a stall, %d games were given back the time that it took", count)
