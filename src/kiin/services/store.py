"""This process's log and writer."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from kiin.referee.match import Entry
from kiin.rulings import Refused
from kiin.services import feed
from kiin.storage import signals
from kiin.storage.log import Log
from kiin.storage.writer import Writer


def _publish(entries: list[Entry]) -> None:
    if entries:
        feed.games.publish(entries)


log = Log(feed.games.is_followed)
writer = Writer(log, _publish)
signals.on("renamed", log.forget_games_of)


def tell_of_new_name(member_id: int) -> None:
    """Part of a unit. The games that each process keeps in memory hold the old one."""
    log.forget_games_of(member_id)
    signals.send("renamed", member_id)


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """For a part of a unit that may be refused while the rest goes on."""
    mark = log.mark()
    try:
        with transaction.atomic():
            yield
    except Refused:
        log.discard(mark)
        raise
