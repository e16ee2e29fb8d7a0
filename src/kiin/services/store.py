"""This process's log and writer."""

from kiin.referee.match import Entry
from kiin.services import feed
from kiin.storage.log import Log
from kiin.storage.writer import Writer


def _publish(entries: list[Entry]) -> None:
    if entries:
        feed.games.publish(entries)


log = Log()
writer = Writer(log, _publish)
