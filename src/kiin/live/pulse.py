"""Noticing that a player's page has gone silent, as a phone's does when it loses its signal."""

import asyncio

from kiin.live.rooms import Watcher
from kiin.live.socket import as_text

PONG = "pong"
_PING = as_text({"type": "ping"})
_SECONDS = 1.5
_MOST_UNANSWERED = 5


async def is_lost(watcher: Watcher) -> bool:
    """Runs while the clocks matter. The server asks, because a browser slows a hidden page's own timers."""
    unanswered, heard_at = 0, watcher.heard_at
    while watcher.match and watcher.match.state.minds_absence:
        await asyncio.sleep(_SECONDS)
        unanswered, heard_at = unanswered + 1 if watcher.heard_at == heard_at else 0, watcher.heard_at
        if unanswered > _MOST_UNANSWERED:
            watcher.socket.hang_up()
            return True
        watcher.socket.put(_PING)
    return False
