"""Who has a page or a socket open. Each process knows its own, and stores them where there may be others."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from django.db import transaction
from django.db.models import QuerySet

from kiin.services import crew, feed
from kiin.storage.engines import engine
from kiin.storage.models import Presence

_ANYWHERE = 0


class Sitter(Protocol):
    heard_at: int
    is_page: bool


_connections: Counter[int] = Counter()
_shared_as_online: set[int] = set()
# By game and member. Each is replaced whole, as the writer's thread reads them.
_seats: dict[tuple[int, int], tuple[Sitter, ...]] = {}
# When each was last heard, of the pages that are lost and whose leaving is yet to be stored.
_lost: dict[tuple[int, int], int] = {}


def arrive(member_id: int) -> bool:
    """Answers whether the member had no socket on this process."""
    _connections[member_id] += 1
    return _connections[member_id] == 1


def leave(member_id: int) -> bool:
    """Answers whether the member now has no socket on this process."""
    _connections[member_id] -= 1
    if _connections[member_id] > 0:
        return False
    del _connections[member_id]
    return True


def online() -> set[int]:
    return set(_connections) | set(_elsewhere().filter(game=_ANYWHERE).values_list("member", flat=True))


@contextmanager
def seated(game_id: int, member_id: int, sitter: Sitter) -> Iterator[None]:
    seat = game_id, member_id
    _seats[seat] = (*_seats.get(seat, ()), sitter)
    try:
        yield
    finally:
        if others := tuple(other for other in _seats[seat] if other is not sitter):
            _seats[seat] = others
        else:
            del _seats[seat]


def last_heard(game_id: int, member_id: int) -> int | None:
    """None if this player has no page open on the game in this process."""
    return max((each.heard_at for each in _seats.get((game_id, member_id), ()) if each.is_page), default=None)


@contextmanager
def lost(game_id: int, member_id: int, heard_at: int) -> Iterator[None]:
    """Until its leaving is stored, units that were queued before it must still find the page silent."""
    _lost[game_id, member_id] = heard_at
    try:
        yield
    finally:
        _lost.pop((game_id, member_id), None)


def last_word(game_id: int, member_id: int) -> int | None:
    """Like `last_heard`, and of a page that has just been lost too."""
    return last_heard(game_id, member_id) or _lost.get((game_id, member_id))


def is_seated_here(game_id: int, member_id: int) -> bool:
    return (game_id, member_id) in _seats


def is_seated(game_id: int, member_id: int) -> bool:
    return is_seated_here(game_id, member_id) or _elsewhere().filter(game=game_id, member=member_id).exists()


def is_looking(game_id: int, member_id: int) -> bool:
    pages = _elsewhere().filter(game=game_id, member=member_id, is_page=True)
    return last_heard(game_id, member_id) is not None or pages.exists()


def seats() -> set[tuple[int, int]]:
    """Each game and player with a socket on any process."""
    return set(_seats) | set(_elsewhere().exclude(game=_ANYWHERE).values_list("game", "member"))


def share_seat(game_id: int, member_id: int) -> None:
    """Part of a unit."""
    if not engine().is_shared:
        return
    if is_seated_here(game_id, member_id):
        Presence.objects.bulk_create(
            [_row(game_id, member_id)],
            update_conflicts=True,
            unique_fields=["game", "member", "process"],
            update_fields=["is_page"],
        )
    else:
        Presence.objects.filter(process=crew.own_id, game=game_id, member=member_id).delete()


def share(*, afresh: bool, has_changed: bool) -> None:
    """Part of a beat. Stores who has come and gone since the last, or `afresh`, everybody."""
    if not engine().is_shared:
        return
    own, present = Presence.objects.filter(process=crew.own_id), set(_connections)
    before = set() if afresh else _shared_as_online
    if afresh:
        own.delete()
        Presence.objects.bulk_create(_row(*seat) for seat in list(_seats))
    if has_changed or present != before:
        own.filter(game=_ANYWHERE, member__in=before ^ present).delete()
        Presence.objects.bulk_create(_row(_ANYWHERE, member_id) for member_id in present - before)
        feed.lobby.publish(feed.LobbyChange(()))

    def keep() -> None:
        global _shared_as_online
        _shared_as_online = present

    transaction.on_commit(keep, robust=True)


def _row(game_id: int, member_id: int) -> Presence:
    is_page = last_heard(game_id, member_id) is not None
    return Presence(process=crew.own_id, game=game_id, member=member_id, is_page=is_page)


def _elsewhere() -> QuerySet[Presence]:
    return Presence.objects.exclude(process=crew.own_id) if engine().is_shared else Presence.objects.none()
