"""Making sure that an outage of the server costs no player any time."""

import asyncio

from django.db.models import F

from kiin.referee.commands import Interrupt
from kiin.referee.match import Match
from kiin.services import clock, games, play
from kiin.services.store import writer
from kiin.storage.models import Club, Game

_PATIENCE = 1000


async def beat() -> None:
    """Records that the server is running. After a crash, clocks are charged only up to the last beat.

    While a beat cannot be stored, neither can a move, so the clocks stand still.
    """
    now = clock.now()
    clock.stop_after(_PATIENCE)
    await writer.submit(lambda: Club.objects.update(heartbeat=now, beats=F("beats") + 1))
    clock.go_on()


def try_the_disk() -> None:
    """Raises Refused if nothing can be stored."""
    writer.run(lambda: Club.objects.update(beats=F("beats") + 1))


async def recover() -> list[Match]:
    """Tells the referee of the outage in each timed game, and answers those games."""
    timed = Game.objects.filter(phase__in=games.UNFINISHED, is_timed=True).values_list("id", flat=True)
    stopped_at, ids = await writer.submit(lambda: (Club.objects.get().heartbeat, list(timed)))
    return await asyncio.gather(*(play.observe(game_id, Interrupt(stopped_at)) for game_id in ids))
