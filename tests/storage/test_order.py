"""SQLite and PostgreSQL put an unknown value at opposite ends, unless they are told."""

from datetime import date

from django.test import RequestFactory

from kiin.services import presence
from kiin.services.ranks import awarding, holders, unfounded
from kiin.storage.models import Member, RankAct
from kiin.web.views.lobby import _lobby


def test_a_rank_with_no_date_counts_as_the_oldest(club):
    ids = dated, undated = club.member().id, club.member().id

    def bring():
        Member.objects.filter(id__in=ids).update(chushogi_rank="初段")
        for member_id, day in ((dated, date(2020, 1, 1)), (dated, None), (undated, None)):
            awarding.brought(member_id, "初段", day).save()

    def take_back():
        RankAct.objects.filter(member__in=ids).delete()
        Member.objects.filter(id__in=ids).update(chushogi_rank="")

    club.change(bring)
    listed = [each.id for each in holders.Register() if each.id in ids]
    days = [each.day for each in unfounded.declared(Member.objects.get(id=dated))]
    club.change(take_back)
    assert (listed, days) == ([undated, dated], [None, date(2020, 1, 1)])


def test_the_lobby_lists_the_strongest_first_and_the_unrated_last(club, monkeypatch):
    ids = [club.member(rating).id for rating in (None, 1500, 1500, 1600)]
    monkeypatch.setattr(presence, "online", lambda: set(ids))
    request = RequestFactory().get("/")
    request.user = Member.objects.get(id=ids[0])
    listed = _lobby(request)["online"]
    assert [each.id for each in listed] == [ids[3], ids[1], ids[2], ids[0]]
