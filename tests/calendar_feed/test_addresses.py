"""A calendar's address, on a real server."""

import io
import json
import re
from datetime import date, timedelta
from zipfile import ZipFile

import pytest
from icalendar import Calendar

from kiin.files.blotting import without_secrets
from kiin.services import clock, credentials
from kiin.services.limits import counts, table
from kiin.services.people import leaving, merging
from kiin.storage.models import Board, CalendarAddress, Event, Member
from tests.support.visitor import PASSWORD


def new_address(pages):
    return re.search(r'class="secret">(.*?)<', pages.post("/calendar", "/calendar").text)[1]


@pytest.fixture
def subscriber(club):
    member = club.member()
    member.pages = club.visitor(member, "ja")
    member.address, member.row = new_address(member.pages), Member.objects.get(id=member.id)
    phone = club.visitor()
    member.read = lambda address=member.address: phone.get(address)
    return member


def test_a_program_with_no_cookie_reads_the_dates_in_the_members_language_and_names_stay_text(
    club, subscriber
):
    rival, day = club.member(name=f"{club.unused_name()};END:VEVENT,<b>{{x}}"), clock.today() + timedelta(9)

    def pair():
        facts = {"series": rival.name, "number": 1, "edition_number": 1, "is_online": False}
        event = Event.objects.create(name="架空杯", closed_at=None, **facts)
        Board.objects.create(event=event, round=2, last_day=day, black_id=subscriber.id, white_id=rival.id)
        return event.id

    def entry():
        answer = subscriber.read()
        assert answer.headers["content-type"] == "text/calendar; charset=utf-8"
        assert max(map(len, answer.content.split(b"\r\n"))) <= 75
        [found] = [each for each in Calendar.from_ical(answer.content).events if "架空杯" in each["summary"]]
        return found

    event_id = club.change(pair)
    try:
        first = entry()
        club.change(lambda: Board.objects.filter(event=event_id).update(last_day=day + timedelta(1)))
        moved = entry()
    finally:
        club.change(lambda: (Board.objects.filter(event=event_id).delete(), Event(id=event_id).delete()))
    assert first["summary"] == f"架空杯 2回戦（対 {rival.name}さん）"
    assert first["url"] == f"{club.url}/ranks/events/{event_id}"
    assert (first.start, first.end, moved.start) == (day, day + timedelta(1), day + timedelta(1))
    assert first["uid"] == moved["uid"]


def test_a_calendar_is_never_empty_which_the_format_forbids(subscriber):
    events = Calendar.from_ical(subscriber.read().content).events
    assert (events[0].start, events[0]["summary"]) == (clock.today(), "会のカレンダーを登録しました")


def test_the_secret_is_shown_once_and_is_in_no_table_export_or_log(subscriber):
    secret = subscriber.address.rpartition("/")[2].removesuffix(".ics")
    assert secret not in subscriber.pages.get("/calendar").text
    assert CalendarAddress.objects.get(member=subscriber.id).digest == credentials.digest_of(secret)
    exported = json.loads(
        ZipFile(io.BytesIO(subscriber.pages.get("/people/data.zip").content)).read("member.json")
    )
    assert exported["calendaraddress"][0].keys() == {"id", "member_id", "language", "created_at"}
    assert without_secrets(subscriber.address).endswith("/calendar/[hidden].ics")


def test_a_new_address_ends_the_old_one_and_revoking_ends_both(subscriber):
    newer = new_address(subscriber.pages)
    assert (subscriber.read().status_code, subscriber.read(newer).status_code) == (404, 200)
    subscriber.pages.post("/calendar/revoke", "/calendar")
    assert subscriber.read(newer).status_code == 404


def leave(club, member):
    leaving.leave(member, member)


def be_merged(club, member):
    officer = Member.objects.get(id=club.member(roles=["administrator"]).id)
    merging.merge(officer, Member.objects.get(id=club.member().id), member)


def reset_password(club, member):
    credentials.reset_password(credentials.rescue_link(member), PASSWORD)


@pytest.mark.parametrize("end", [leave, be_merged, reset_password])
def test_it_ends_with_the_account_or_its_password(club, subscriber, end):
    assert subscriber.read().status_code == 200
    end(club, subscriber.row)
    assert subscriber.read().status_code == 404


def test_it_is_closed_while_its_member_is_suspended(club, subscriber):
    club.change(lambda: Member.objects.filter(id=subscriber.id).update(suspended_until=date.max))
    assert subscriber.read().status_code == 403


def test_reading_and_making_addresses_are_limited(club, subscriber):
    for rate in (table.CALENDAR_READINGS, table.NEW_CALENDARS):
        counts.spend((rate, subscriber.id), times=rate.most)
    assert subscriber.read().status_code == 429
    assert subscriber.pages.post("/calendar", "/calendar").status_code == 429
