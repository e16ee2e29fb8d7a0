"""The threads that send and fetch while the server runs."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from django.conf import settings
from django.db import connection

from kiin.mail.fetching import Reader
from kiin.mail.sending import send_due
from kiin.services.surviving import attempt

_TICK_SECONDS = 0.1
_AFTER_A_FAULT_SECONDS = 10
_STOPPING_SECONDS = 2


@contextmanager
def carrying_mail() -> Iterator[Callable[[], None]]:
    """Gives a function that reads the mailbox at once."""
    stop, reader = threading.Event(), Reader(settings.KIIN_MAILBOX) if settings.KIIN_MAILBOX else None
    send: Callable[[], None] = partial(send_due, stop.is_set)
    jobs = [send, reader.look] if reader else [send]
    threads = [threading.Thread(target=_repeat, args=(job, stop), daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield reader.read if reader else lambda: None
    finally:
        stop.set()
        # A letter that has not gone by then stays in the outbox.
        end = time.monotonic() + _STOPPING_SECONDS
        for thread in threads:
            thread.join(end - time.monotonic())


def _repeat(job: Callable[[], None], stop: threading.Event) -> None:
    while not stop.wait(_TICK_SECONDS):
        if not attempt(job):
            stop.wait(_AFTER_A_FAULT_SECONDS)
    connection.close()
