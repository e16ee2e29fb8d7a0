"""Telling the rest of a large club what has been announced."""

import asyncio

from django.db import connection

from kiin.services import announcements
from kiin.services.surviving import surviving

_LOOK_SECONDS = 1
# Moves take the write lock between two batches.
_PAUSE_SECONDS = 0.02


def _carry_on() -> bool:
    with surviving("Announcing"):
        return announcements.carry_on()
    connection.close()
    return False


async def keep_announcing() -> None:
    while True:
        await asyncio.sleep(_PAUSE_SECONDS if await asyncio.to_thread(_carry_on) else _LOOK_SECONDS)
