"""Closing a socket whose token or sign-in no longer holds."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from django.db import OperationalError

from kiin.live.socket import Socket
from kiin.rulings import Refused
from kiin.storage.models import Member


class Access:
    def __init__(self) -> None:
        self._alarms: dict[int, set[asyncio.Event]] = {}

    def doubt(self, member_id: int) -> None:
        for alarm in self._alarms.get(member_id, ()):
            alarm.set()

    @asynccontextmanager
    async def guarding(
        self, socket: Socket, member: Member, identify: Callable[[], Member]
    ) -> AsyncIterator[None]:
        alarm, alarms = asyncio.Event(), self._alarms.setdefault(member.id, set())
        alarms.add(alarm)
        guard = asyncio.create_task(_guard(socket, member, identify, alarm))
        try:
            yield
        finally:
            guard.cancel()
            alarms.remove(alarm)
            if not alarms:
                del self._alarms[member.id]


async def _guard(
    socket: Socket, member: Member, identify: Callable[[], Member], alarm: asyncio.Event
) -> None:
    """A change of roles closes the socket too. A page then opens a new one."""
    with suppress(Refused, OperationalError):
        while await alarm.wait():
            alarm.clear()
            if (await asyncio.to_thread(identify)).roles != member.roles:
                break
    socket.hang_up()
