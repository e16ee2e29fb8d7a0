"""Giving games back the time that an outage or a stall took."""

import logging

from kiin.games.protocol import SIDES
from kiin.referee.commands import Connect, Interrupt
from kiin.referee.timing import next_deadline
from kiin.services import clock, fairness, games, play, presence

# After a mere stall, time is given back only where the few seconds could decide the game.
_PRESSED = 60_000

logger = logging.getLogger(__name__)


def give_back(stopped_at: int, *, to_all: bool) -> None:
    """Part of a unit."""
    now, seats, count = clock.now(), presence.seats(), 0
    for before in games.timed():
        deadline = next_deadline(before.state)
        if to_all or (deadline and deadline < now + _PRESSED):
            present = tuple(side for side in SIDES if (before.id, before.player(side).id) in seats)
            match = play.apply(before, Interrupt(fairness.fair_time(before, stopped_at), present), now)
            count += match.length > before.length
            for side in present:
                match = play.apply(match, Connect(side), now)
    if count:
        logger.info("After an outage or a stall, %d games were given back the time that it took", count)
