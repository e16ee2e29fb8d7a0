"""The rebuild of ranks that a unit has left for later, or that a new edition calls for."""

import asyncio

from kiin.services.editions import looking_back
from kiin.services.ranks import revising
from kiin.services.surviving import attempt

_LOOK_SECONDS = 2


async def keep_ranks() -> None:
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        await asyncio.to_thread(attempt, revising.catch_up)
        await asyncio.to_thread(attempt, looking_back.catch_up)
