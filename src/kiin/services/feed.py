"""Telling whoever listens what has been stored."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

import msgspec
from django.db import transaction

from kiin.referee.match import Entry
from kiin.storage import signals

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

    def is_followed(self) -> bool:
        return bool(self._listeners)

    def publish(self, news: T) -> None:
        for listener in self._listeners:
            listener(news)


class SharedFeed(Feed[T]):
    """Every process hears it. From within a unit, it is published if and when the unit is stored."""

    def __init__(self, topic: str, shape: type[T]) -> None:
        super().__init__()
        self._topic = topic
        signals.on(topic, lambda data: Feed.publish(self, msgspec.convert(data, shape)))

    def publish(self, news: T) -> None:
        signals.send(self._topic, msgspec.to_builtins(news))
        transaction.on_commit(lambda: Feed.publish(self, news), robust=True)


class LobbyChange(NamedTuple):
    concerns: tuple[int, ...]  # the ids of members who should be told wherever they are


games = Feed[list[Entry]]()
lobby = SharedFeed("lobby", LobbyChange)
access = SharedFeed("access", int)  # a member whose tokens, sign-ins or roles have changed
