"""The room left on this host's disk."""

import shutil
import socket

from django.conf import settings

from kiin.services.health import troubles
from kiin.storage.models import Concern, Trouble

MEGABYTE = 1_000_000
# A disk that hovers about the mark must not warn again and again.
_ROOM_TO_CLEAR = 1.2


def free_bytes() -> int:
    return shutil.disk_usage(settings.KIIN_FOLDER).free


def shortage(margin: float = 1) -> Trouble | None:
    """As it is this moment, and not stored."""
    free = free_bytes() // MEGABYTE
    if free >= settings.KIIN_LOW_DISK_MB * margin:
        return None
    return Trouble(concern=Concern.DISK, host=socket.gethostname(), problem=f"{free:,} MB")


def look() -> None:
    host = socket.gethostname()
    if short := shortage(_ROOM_TO_CLEAR if troubles.is_failing(Concern.DISK, host) else 1):
        troubles.failed(Concern.DISK, short.problem, host)
    else:
        troubles.worked(Concern.DISK, host)
