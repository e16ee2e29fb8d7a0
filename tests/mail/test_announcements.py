"""What the whole club is told, a batch at a time."""

from contextlib import suppress

import pytest
from django.db import transaction

from kiin.rulings import Ruling
from kiin.services import announcements, members
from kiin.services.mail import circulars, outbox
from kiin.storage.models import Announcement, Letter, Member, Notice
from tests.support.server import eventually
from tests.support.taken_back import in_a_club_of


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(announcements, "BATCH", 2)


def change(member, **values):
    Member.objects.filter(id=member.id).update(**values)


def what_they_got(people):
    """Each one's count of notices, of circulars to read, and of letters."""
    return [
        (
            Notice.objects.filter(member=each).count(),
            each.circulars.count(),
            Letter.objects.filter(member=each).count(),
        )
        for each in people
    ]


def circulate(people):
    for each in people:
        change(each, email="made-up@example.org", is_email_confirmed=True)
    Announcement.objects.all().delete()
    circulars.send(people[0], circulars.EVERYBODY, "総会", "8月です。", None)


def test_each_batch_takes_the_members_as_they_then_are_and_nobody_who_signed_up_later(club):
    def told(people):
        circulate(people)
        assert what_they_got(people) == [(0, 0, 0)] * 5 + [(1, 1, 1)] * 2
        _, muting, unconfirmed, leaving, merged, *_ = people
        change(muting, muted_topics=["circulars"])
        change(unconfirmed, is_email_confirmed=False)
        change(leaving, is_active=False)
        merged.circulars.add(*people[-1].circulars.all())
        newcomer = members.enrol("架空の新人", "!", None, is_active=True)
        for _ in range(2):
            announcements.tell_next_batch()
        unreached = circulars.unreached(circulars.EVERYBODY, 100_000)
        assert [each for each in people if each.name in unreached] == [muting, unconfirmed]
        return what_they_got([*people, newcomer])

    whole, unmailed, nothing = (1, 1, 1), (1, 1, 0), (0, 0, 0)
    assert in_a_club_of(club, 7, told) == [
        whole,
        unmailed,
        unmailed,
        nothing,
        unmailed,
        whole,
        whole,
        nothing,
    ]


def test_a_batch_that_fails_half_way_is_told_once_the_next_time(club, monkeypatch):
    def full_disk(*_, **__):
        raise OSError

    def told(people):
        circulate(people)
        with monkeypatch.context() as failing, suppress(OSError), transaction.atomic():
            failing.setattr(outbox, "news", full_disk)
            announcements.tell_next_batch()
        assert what_they_got(people[:2]) == [(0, 0, 0)] * 2
        for _ in range(2):
            announcements.tell_next_batch()
        return what_they_got(people)

    assert in_a_club_of(club, 4, told) == [(1, 1, 1)] * 4


def test_the_server_tells_the_rest_of_what_another_process_announced(club):
    people = [club.member().id for _ in range(3)]
    ruling = Ruling("circular_sent", facts={"subject": club.unused_name()})
    club.change(lambda: announcements.announce(ruling, topic=None))
    eventually(lambda: not announcements.unfinished().exists())
    told = Notice.objects.filter(ruling_data__facts__subject=ruling.facts["subject"])
    assert sorted(told.values_list("member", flat=True)) == sorted(
        members.active().values_list("id", flat=True)
    )
    assert len({each.at for each in told.filter(member__in=people)}) == 1
