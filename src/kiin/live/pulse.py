"""Noticing that a player's page has gone silent, as a phone's does when it loses its signal."""

import asyncio

from kiin.live.rooms import Watcher
from kiin.live.socket import as_text
from kiin.referee.clock import SECOND
from kiin.referee.state import GameState
from kiin.referee.timing import next_deadline
from kiin.services import clock

PONG = "pong"
_PING = as_text({"type": "ping"})
_USUAL_SECONDS = 2.5
_LEAST_SECONDS = 0.5
_SILENCE_OF_THE_LOST = 7.5


async def is_lost(watcher: Watcher) -> bool:
    """Runs while the clocks matter. The server asks, because a browser slows a hidden page's own timers."""
    silence, heard_at = 0.0, watcher.heard_at
    while watcher.match and watcher.match.state.minds_absence:
        await asyncio.sleep(wait := _wait(watcher.match.state))
        # The waits are added up, so that a stall of the server is not held against the page.
        silence, heard_at = silence + wait if watcher.heard_at == heard_at else 0, watcher.heard_at
        if silence >= _SILENCE_OF_THE_LOST:
            watcher.socket.hang_up()
            return True
        watcher.socket.put(_PING)
    return False


def _wait(state: GameState) -> float:
    """A flag falls only once the page has been heard after the deadline, so it is asked just then."""
    deadline = next_deadline(state)
    left = _USUAL_SECONDS if deadline is None else (deadline - clock.now()) / SECOND
    return min(max(left, _LEAST_SECONDS), _USUAL_SECONDS)
