"""Telling the whole club. That takes rows for every member, so it is done a batch to a transaction.

The unit that announces tells the first batch, which is all of a small club, and the worker tells the rest.
A batch commits with the mark of how far it got, so a crash neither skips nor repeats anybody.
"""

from django.db.models import Max, QuerySet
from msgspec import to_builtins

from kiin.rulings import Ruling
from kiin.services import clock, members, notices
from kiin.services.mail import outbox
from kiin.services.store import writer
from kiin.storage import bulk
from kiin.storage.models import Announcement, Circular, LetterKind, Member, Topic

BATCH = 100


def announce(ruling: Ruling, topic: Topic | None, circular: Circular | None = None) -> None:
    """Part of a unit. It goes by mail too, unless it has no `topic`."""
    newest = Member.objects.aggregate(newest=Max("id"))["newest"]
    announcement = Announcement.objects.create(
        ruling_data=to_builtins(ruling),
        topic=topic,
        circular=circular,
        at=clock.as_datetime(clock.wall()),
        next_member_id=newest,
    )
    _tell_batch(announcement)


def unfinished() -> QuerySet[Announcement]:
    """Oldest first."""
    return Announcement.objects.exclude(next_member_id=None).order_by("id")


def carry_on() -> bool:
    """Has one more batch told. Answers whether there was any."""
    if is_due := unfinished().exists():
        writer.run(tell_next_batch)
    return is_due


def tell_next_batch() -> None:
    """A unit."""
    if announcement := unfinished().first():
        _tell_batch(announcement)


def _tell_batch(announcement: Announcement) -> None:
    """The newest members come first, so whoever signs up afterwards is never reached."""
    untold = members.active().filter(id__lte=announcement.next_member_id).order_by("-id")
    ids = list(untold.values_list("id", flat=True)[: BATCH + 1])
    announcement.next_member_id = ids.pop() if len(ids) > BATCH else None
    announcement.save(update_fields=["next_member_id"])
    ruling, circular = announcement.ruling, announcement.circular
    notices.send(ids, ruling, topic=None, at=announcement.at)
    if circular:
        hand_out(circular, ids)
    elif announcement.topic:
        outbox.news(ids, Topic(announcement.topic), [ruling])


def hand_out(circular: Circular, member_ids: list[int]) -> None:
    """Part of a unit. They may read it on the site, and it is mailed to them."""
    readers = Circular.readers.through
    # A merger may have given it to one who had not been reached yet.
    known = readers.objects.filter(circular=circular, member__in=member_ids).values_list("member", flat=True)
    new = sorted(set(member_ids) - set(known))
    bulk.add(readers(circular=circular), ["member_id"], [(each,) for each in new])
    outbox.news(new, Topic.CIRCULARS, kind=LetterKind.CIRCULAR, circular=circular)
