"""How many sockets a member may open, and how often."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from kiin.rulings import refusal
from kiin.services.limits import table
from kiin.services.limits.counts import Batches
from kiin.services.limits.refusals import BUSY_SECONDS, is_reached


class Door:
    def __init__(self) -> None:
        self._open: Counter[int] = Counter()
        self._handshakes = Batches()

    async def count_handshake(self, member_id: int, game_id: int | None) -> None:
        """A player's coming and going is written in the game's log. Raises Refused."""
        if game_id is not None:
            await self._handshakes.spend((table.HANDSHAKES_TO_A_GAME, (member_id, game_id)))
        await self._handshakes.spend((table.HANDSHAKES, member_id))

    @contextmanager
    def holding_socket(self, member_id: int) -> Iterator[None]:
        if is_reached(self._open[member_id], table.SOCKETS_FOR_A_MEMBER):
            raise refusal("too_many_sockets", seconds=BUSY_SECONDS)
        self._open[member_id] += 1
        try:
            yield
        finally:
            self._open[member_id] -= 1
            if not self._open[member_id]:
                del self._open[member_id]
