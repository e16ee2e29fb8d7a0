"""Telling whoever listens what has been stored."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

from kiin.referee.match import Entry

T = TypeVar("T")


class Feed(Generic[T]):
    """Any thread may publish. Listeners are called on their own event loop, in the order of publication."""

    def __init__(self) -> None:
        self._listeners: tuple[Callable[[T], object], ...] = ()

    @contextmanager
    def followed_by(self, listener: Callable[[T], object]) -> Iterator[None]:
        loop = asyncio.get_running_loop()

        def relay(news: T) -> None:
            loop.call_soon_threadsafe(listener, news)

        self._listeners += (relay,)
        try:
            yield
        finally:
            self._listeners = tuple(other for other in self._listeners if other is not relay)

    def publish(self, news: T) -> None:
        for listener in self._listeners:
            listener(news)


class LobbyChange(NamedTuple):
    concerns: tuple[int, ...]  # the ids of members who should be told wherever they are


games = Feed[list[Entry]]()
lobby = Feed[LobbyChange]()
access = Feed[int]()  # a member whose tokens, sign-ins or roles have changed
