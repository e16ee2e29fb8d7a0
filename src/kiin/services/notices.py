"""Telling members of what happened while they were not looking."""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime

from django.db.models import QuerySet
from msgspec import to_builtins

from kiin.rulings import Ruling
from kiin.services import clock, feed
from kiin.services.mail import outbox
from kiin.services.store import writer
from kiin.storage import bulk
from kiin.storage.models import Member, Notice, Topic


def send(
    member_ids: Iterable[int],
    ruling: Ruling,
    game_id: int | None = None,
    *,
    topic: Topic | None = Topic.LEAGUE,
    once: str | None = None,
    quotes: Member | None = None,
    at: datetime | None = None,
) -> set[int]:
    """Part of a unit. It goes by mail too, unless it has no `topic`. Answers who was told."""
    told, at, data = set(member_ids), at or clock.as_datetime(clock.wall()), to_builtins(ruling)
    if once:
        told -= set(Notice.objects.filter(once=once).values_list("member", flat=True))
    notice = Notice(ruling_data=data, game_id=game_id, at=at, once=once, quotes=quotes)
    bulk.add(notice, ["member_id"], [(each,) for each in told])
    if topic:
        outbox.news(told, topic, [ruling], quotes=quotes)
    nudge(told)
    return told


def send_each(news: Sequence[tuple[int, Ruling]]) -> None:
    """Part of a unit. As `send` for each of these members and rulings, in a fixed number of queries."""
    rows = [(member_id, json.dumps(to_builtins(ruling))) for member_id, ruling in news]
    bulk.add(Notice(at=clock.as_datetime(clock.wall())), ["member_id", "ruling_data"], rows)
    outbox.news_for_each(news, Topic.LEAGUE)
    nudge({member_id for member_id, _ in news})


def send_always(member_id: int, ruling: Ruling) -> None:
    """Part of a unit. News of a member's own account goes by mail whatever they have chosen."""
    send([member_id], ruling, topic=None)
    outbox.news([member_id], None, [ruling])


def nudge(member_ids: Iterable[int]) -> None:
    """Part of a unit. These members' open pages look again once it is stored."""
    if told := tuple(member_ids):
        feed.lobby.publish(feed.LobbyChange(told))


def all_of(member: Member) -> QuerySet[Notice]:
    """Newest first."""
    return Notice.objects.filter(member=member).select_related("game__black", "game__white").order_by("-id")


def unread(member: Member) -> QuerySet[Notice]:
    return all_of(member).filter(is_read=False)


def mark_read(member: Member, up_to: int) -> None:
    writer.run(
        lambda: Notice.objects.filter(member=member, is_read=False, id__lte=up_to).update(is_read=True)
    )
