"""One socket's stay at a game, from its arrival to its leaving."""

import asyncio
from contextlib import suppress

from kiin.games.protocol import Side
from kiin.live import pulse
from kiin.live.rooms import Rooms, Watcher
from kiin.referee.commands import Expire
from kiin.rulings import Refused
from kiin.services import clock, games, play, presence
from kiin.services.actions import parse_action

# A page asks this now and then, to notice a connection that has died silently.
_LOOK = "look"


async def visit(rooms: Rooms, watcher: Watcher, game_id: int) -> None:
    side = (await asyncio.to_thread(games.read, game_id)).side_of(watcher.member.id)
    rooms.enter(game_id, watcher)
    try:
        if side:
            await _sit_at_board(watcher, game_id, side)
        else:
            watcher.begin(await play.observe(game_id, Expire()))
            async with watcher.socket.accepted():
                await _take_actions(watcher, game_id)
    finally:
        rooms.leave(game_id, watcher)


async def _sit_at_board(watcher: Watcher, game_id: int, side: Side) -> None:
    lost = None
    try:
        with presence.seated(game_id, watcher.member.id, watcher):
            watcher.begin(await play.note_presence(game_id, side))
            async with watcher.socket.accepted():
                lost = asyncio.create_task(pulse.is_lost(watcher)) if watcher.is_page else None
                await _take_actions(watcher, game_id)
    finally:
        was_lost = lost and not lost.cancel() and lost.result()
        # If this is not stored, the first commit that succeeds states everybody's presence afresh.
        with suppress(Refused):
            await play.note_presence(game_id, side, watcher.heard_at if was_lost else None)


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
