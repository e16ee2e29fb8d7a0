"""Each process's beat, and making sure that no outage of any of them costs a player time."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from django.db import transaction
from django.db.models import F

from kiin.referee.match import Match
from kiin.services import clock, crew, games, lost_time, presence
from kiin.services.store import writer
from kiin.storage.engines import engine
from kiin.storage.models import Club

# The clocks stand still this long after the oldest beat of any process.
_MOST_AHEAD = 2500


class _Beat(NamedTuple):
    at: int
    real_time: float
    failures: int


class Heart:
    """Units of the writer keep its state, and change it only when they are committed."""

    def __init__(self) -> None:
        self._last = self._here_and_now()
        self._silent_pages: crew.SilentPages = {}
        self._is_club_closed = False

    @property
    def last_beat(self) -> int:
        return self._last.at

    async def join(self, watch: Callable[[list[Match]], None]) -> None:
        """`watch` is given the games with a clock, before the feed tells of any later event."""
        loop = asyncio.get_running_loop()

        def unit() -> None:
            self._is_club_closed = is_alone = not engine().is_served_by_another()
            latest = crew.latest_beat()
            clock.start_from(max(latest, clock.now()) if is_alone else latest)
            self._last = self._here_and_now()
            self._store(self._last, is_alone=is_alone)
            loop.call_soon_threadsafe(watch, games.timed())

        await games.warm_timed()
        await writer.submit(unit)
        writer.before_each_commit = self._mend

    def open(self) -> None:
        """This process now takes calls. If no other was serving, the clocks have stood until now."""
        if self._is_club_closed:
            self._is_club_closed = False
            clock.run_for(_MOST_AHEAD)

    async def beat(self, silent_pages: crew.SilentPages, *, is_needed: bool) -> None:
        """It queues behind every action that has arrived. One process with no clock running stores none."""
        beat, self._silent_pages = self._here_and_now(), silent_pages
        if is_needed or engine().is_shared or beat.failures != self._last.failures:
            await writer.submit(lambda: self._store(beat))
        else:
            self._keep(beat, beat.at)

    async def leave(self) -> None:
        await writer.submit(partial(crew.leave, clock.now()))

    def _here_and_now(self) -> _Beat:
        return _Beat(clock.now(), time.monotonic(), writer.failures)

    def _mend(self) -> None:
        """After a lapse of this process, the time is given back before any action is judged."""
        has_failed = writer.failures != self._last.failures
        if has_failed or time.monotonic() - self._last.real_time > _MOST_AHEAD / 1000:
            beat = self._here_and_now()
            # Actions still wait in the queue, so it vouches for nothing new.
            roll = crew.report(self._last.at, self._silent_pages, beat.real_time - self._last.real_time)
            presence.share(afresh=roll.is_new or has_failed, has_changed=roll.has_lost_one)
            lost_time.give_back(self._stopped_at(roll), to_all=roll.is_outage or has_failed)
            transaction.on_commit(
                lambda: self._keep(beat, min([clock.now(), *roll.living_beats])), robust=True
            )

    def _store(self, beat: _Beat, *, is_alone: bool = False) -> None:
        roll = crew.report(
            beat.at, self._silent_pages, beat.real_time - self._last.real_time, is_alone=is_alone
        )
        presence.share(afresh=roll.is_new, has_changed=roll.has_lost_one)
        if roll.is_outage:
            lost_time.give_back(self._stopped_at(roll), to_all=True)
        transaction.on_commit(lambda: self._keep(beat, min([beat.at, *roll.living_beats])), robust=True)

    def _stopped_at(self, roll: crew.Roll) -> int:
        return min([self._last.at, *roll.earlier_beats])

    def _keep(self, beat: _Beat, oldest: int) -> None:
        self._last = max(self._last, beat, key=lambda each: each.real_time)
        most = 0 if self._is_club_closed else _MOST_AHEAD
        clock.run_for(min(max(0, oldest + _MOST_AHEAD - clock.now()), most))


def try_the_disk() -> None:
    """Raises Refused if nothing can be stored."""
    writer.run(lambda: Club.objects.update(probes=F("probes") + 1))
