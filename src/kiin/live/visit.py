"""One socket's stay at a game, from its arrival to its leaving."""

import asyncio

from kiin.games.protocol import Side
from kiin.live import pulse
from kiin.live.rooms import Rooms, Watcher
from kiin.referee.commands import Connect, Disconnect, Expire
from kiin.rulings import Refused
from kiin.services import clock, games, play, presence
from kiin.services.actions import parse_action

# A page asks this now and then, to notice a connection that has died silently.
_LOOK = "look"


async def visit(rooms: Rooms, watcher: Watcher, game_id: int) -> None:
    side = (await asyncio.to_thread(games.read, game_id)).side_of(watcher.member.id)
    silent_since = None
    rooms.enter(game_id, watcher)
    try:
        watcher.begin(await play.observe(game_id, Connect(side) if side else Expire()))
        async with watcher.socket.accepted():
            if side and watcher.is_page:
                silent_since = await _sit_at_board(watcher, game_id)
            else:
                await _take_actions(watcher, game_id)
    finally:
        rooms.leave(game_id, watcher)
        if side:
            await _report_leaving(rooms, watcher, game_id, side, silent_since)


async def _sit_at_board(watcher: Watcher, game_id: int) -> int | None:
    """Answers when the page was last heard, if it was lost and did not leave."""
    lost = asyncio.create_task(pulse.is_lost(watcher))
    try:
        with presence.at_board(game_id, watcher.member.id, watcher):
            await _take_actions(watcher, game_id)
        return watcher.heard_at if lost.done() and lost.result() else None
    finally:
        lost.cancel()


async def _take_actions(watcher: Watcher, game_id: int) -> None:
    """An action's acknowledgement is its event, which comes by the feed once it is on disk."""
    while (message := await watcher.socket.next_message()) is not None:
        if watcher.is_page:
            watcher.heard_at = clock.now()
            if message == _LOOK:
                watcher.show_view()
            if message in (_LOOK, pulse.PONG):
                watcher.socket.count_idle_frame()
                continue
        try:
            await play.act_soon(watcher.member, game_id, parse_action(message))
        except Refused as refused:
            watcher.socket.refuse(refused.ruling)


async def _report_leaving(
    rooms: Rooms, watcher: Watcher, game_id: int, side: Side, since: int | None
) -> None:
    while not rooms.holds(game_id, watcher.member.id):
        try:
            await play.observe(game_id, Disconnect(side, since))
        except Refused:
            await asyncio.sleep(1)  # the disk has refused it
        else:
            return
