"""Closing a socket whose token or sign-in no longer holds."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from django.db import OperationalError

from kiin.live.socket import Socket
from kiin.rulings import Refused
from kiin.storage.models import Member


class _Guard:
    """It has a task only while it is in doubt, as nearly every socket never is."""

    def __init__(self, socket: Socket, member: Member, identify: Callable[[], Member]) -> None:
        self._socket, self._member, self._identify = socket, member, identify
        self._is_in_doubt = False
        self._checking: asyncio.Task[None] | None = None

    def doubt(self) -> None:
        self._is_in_doubt = True
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._check())

    async def _check(self) -> None:
        """A change of roles closes the socket too. A page then opens a new one."""
        with suppress(Refused, OperationalError):
            while self._is_in_doubt:
                self._is_in_doubt = False
                if (await asyncio.to_thread(self._identify)).roles != self._member.roles:
                    break
            else:
                return
        self._socket.hang_up()


class Access:
    def __init__(self) -> None:
        self._guards: dict[int, set[_Guard]] = {}
        self.doubts = 0

    def doubt(self, member_id: int) -> None:
        self.doubts += 1
        for guard in self._guards.get(member_id, ()):
            guard.doubt()

    @contextmanager
    def guarding(
        self, socket: Socket, member: Member, identify: Callable[[], Member], doubts_before: int
    ) -> Iterator[None]:
        """`doubts_before` is from before the member was identified. A doubt since then found no guard."""
        guard, guards = _Guard(socket, member, identify), self._guards.setdefault(member.id, set())
        guards.add(guard)
        if self.doubts != doubts_before:
            guard.doubt()
        try:
            yield
        finally:
            guards.remove(guard)
            if not guards:
                del self._guards[member.id]
