"""Signals between processes. They are rows, so one that is heard late is never lost."""

import os
import secrets
from collections import defaultdict
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from kiin.storage.asking import ask
from kiin.storage.engines import engine
from kiin.storage.models import Signal

_KEPT = timedelta(days=1)
_ANY_NEWER = f"SELECT 1 FROM {Signal._meta.db_table} WHERE id > %s LIMIT 1"

_started_as = secrets.token_hex(4)
_handlers: defaultdict[str, list[Callable[[Any], object]]] = defaultdict(list)
_last_seen: int | None = None


def sender() -> str:
    """This process's name, which a forked worker does not share."""
    return f"{_started_as}{os.getpid():x}"


def start_afresh() -> None:
    """Whatever has been sent until the next look is passed over."""
    global _last_seen
    _last_seen = None


def hear_own() -> None:
    """After a commit in doubt, whose hooks did not run. Under a new name, what it sent is heard as another's.

    A signal of the last moments may thus be heard twice, which does no harm.
    """
    global _started_as
    _started_as = secrets.token_hex(4)


def on(topic: str, handle: Callable[[Any], object]) -> None:
    """`handle` is called on the writer's thread for what other processes send."""
    _handlers[topic].append(handle)


def send(topic: str, data: object) -> None:
    """Best as part of the unit that it tells of, so that a crash cannot come between the two."""
    with transaction.atomic(savepoint=False):
        # Under the lock, ids are committed in order, and a reader skips none.
        engine().lock_for_writing()
        Signal.objects.create(sender=sender(), topic=topic, data=data)


def catch_up() -> None:
    global _last_seen
    if _last_seen is None:
        _last_seen = Signal.objects.aggregate(last=Max("id"))["last"] or 0
    if not ask(_ANY_NEWER, _last_seen):
        return
    for signal in Signal.objects.filter(id__gt=_last_seen).order_by("id"):
        _last_seen = signal.id
        if signal.sender != sender():
            for handle in _handlers[signal.topic]:
                handle(signal.data)


def drop_old() -> None:
    """Part of a unit."""
    Signal.objects.filter(at__lt=timezone.now() - _KEPT).delete()
