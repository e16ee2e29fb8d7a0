"""One socket's stay at a game, from its arrival to its leaving."""

import asyncio
from contextlib import ExitStack, suppress

from kiin.games.protocol import Side
from kiin.live import pulse
from kiin.live.rooms import Rooms, Watcher
from kiin.referee.commands import Disconnect, Expire
from kiin.referee.match import Match
from kiin.referee.state import FINISHED
from kiin.rulings import Refused
from kiin.services import clock, fairness, games, play, presence
from kiin.services.actions import parse_action
from kiin.services.store import writer
from kiin.storage.engines import engine

# A page asks this now and then, to notice a connection that has died silently.
_LOOK = "look"


async def visit(rooms: Rooms, watcher: Watcher, game_id: int) -> None:
    # First, so that no event falls between the reading and the listening.
    rooms.enter(game_id, watcher)
    try:
        match = await games.read_to_join(game_id)
        if (side := match.side_of(watcher.member.id)) and match.state.phase != FINISHED:
            await _sit_at_board(watcher, match, side)
        else:
            watcher.begin(await play.observe(game_id, Expire()) if _may_change(match) else match)
            async with watcher.socket.accepted():
                await _take_actions(watcher, game_id)
    finally:
        rooms.leave(game_id, watcher)


def _may_change(match: Match) -> bool:
    """Whether a visit can cause an event. Only then is the game needed under the write lock."""
    state, ends_at = match.state, match.state.terms.ends_at
    return state.minds_absence or (
        state.phase != FINISHED and ends_at is not None and clock.wall() >= ends_at
    )


async def _sit_at_board(watcher: Watcher, match: Match, side: Side) -> None:
    if side == match.state.position.turn and (heard_at := fairness.silent_since(match, clock.now())):
        # Back before the silent page was found lost. Once seated, they would seem not to have left.
        await play.observe(match.id, Disconnect(side, heard_at))
    lost = None
    try:
        with presence.seated(match.id, watcher.member.id, watcher):
            watcher.begin(await _note_presence(match, side))
            async with watcher.socket.accepted():
                lost = asyncio.create_task(pulse.is_lost(watcher)) if watcher.is_page else None
                await _take_actions(watcher, match.id)
    finally:
        was_lost = lost and not lost.cancel() and lost.result()
        await _get_up(watcher.match or match, side, watcher.heard_at if was_lost else None)


async def _get_up(match: Match, side: Side, silent_since: int | None) -> None:
    # After an outage, the first commit that succeeds states everybody's presence afresh.
    with ExitStack() as stack, suppress(Refused):
        if silent_since:
            stack.enter_context(presence.lost(match.id, match.player(side).id, silent_since))
        await _note_presence(match, side, silent_since)


async def _note_presence(match: Match, side: Side, silent_since: int | None = None) -> Match:
    if _may_change(match):
        return await play.note_presence(match.id, side, silent_since)
    if engine().is_shared:
        await writer.submit(lambda: presence.share_seat(match.id, match.player(side).id))
    return match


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
