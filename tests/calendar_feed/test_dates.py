"""What a calendar holds. Each club here lives in a transaction that is never stored."""

from datetime import date, timedelta
from itertools import count

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import translation
from icalendar import Calendar

from kiin.catalogue.editions import LEAGUE_EDITIONS
from kiin.rulebooks.postal_league import last_days
from kiin.rulebooks.postal_league.silence import Pause, Turn
from kiin.services import clock
from kiin.services.calendar import dates
from kiin.storage.models import (
    Board,
    Entrance,
    Event,
    Fixture,
    Game,
    Member,
    Request,
    RoleGrant,
    Term,
)
from kiin.web.calendar.ics import as_ics

_numbers = count()
JULY = date(2090, 7, 1)


@pytest.fixture(autouse=True)
def _never_stored():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def member(*roles, name="架空", **fields):
    made = Member.objects.create(name=name, name_key=f"calendar {next(_numbers)}", **fields)
    RoleGrant.objects.bulk_create(RoleGrant(member=made, role=role) for role in roles)
    return made


def term(number=90, **fields):
    return Term.objects.create(number=number, year=2090, plan_name="A", edition_number=1, fee=0, **fields)


def seat(playing, name="架空"):
    return Entrance.objects.create(term=playing, member=member(name=name), name=name, class_number=1, seed=1)


def begin(black, white):
    """A league game that starts on 1 July."""
    kinds = {"terms_data": {}, "is_rated": False, "is_timed": False, "by_nigiri": False}
    game = Game.objects.create(black=black.member, white=white.member, **kinds)
    players = {"black": black, "white": white}
    Fixture.objects.create(game=game, term=black.term, leg=1, turn_began_at=clock.start_of(JULY), **players)


def entries(reader, year=2090):
    """Each as `first day..last day title`."""
    with translation.override("en"):
        events = Calendar.from_ical(as_ics(reader, dates.of(reader), "https://club.example")).events
    assert len({each["uid"] for each in events}) == len(events)
    return [
        f"{each.start:%m-%d}{f'..{last:%m-%d}' if last > each.start else ''} {each['summary']}"
        for each in events
        if (last := each.end - timedelta(1)).year >= year
    ]


LEGS = [
    "07-01 League, term 90: First half starts",
    "12-31 League, term 90: First half ends",
    "01-01 League, term 90: Second half starts",
    "06-30 League, term 90: Second half ends",
]


def test_a_member_is_reminded_to_enter_and_then_gets_the_legs_instead():
    coming, reader = term(), member()
    assert entries(reader) == ["06-17 Enter term 90 of the league by now"]
    entrance = Entrance.objects.create(term=coming, member=reader)
    assert entries(reader) == LEGS
    Entrance.objects.filter(id=entrance.id).update(admission="declined")
    assert entries(reader) == []


def test_a_player_gets_the_last_days_on_which_to_move_and_a_pause_puts_them_back():
    playing = term(issued_on=JULY, legs_started=1)
    player, waiting = seat(playing, "松"), seat(playing, "竹")
    begin(player, waiting)
    begin(player, seat(playing, "梅"))
    assert entries(waiting.member) == LEGS
    assert entries(player.member)[1:-3] == [
        "07-07 League: move in one of your games by today",
        "07-10 League: move against 竹 by today",
        "07-10 League: move against 梅 by today",
    ]
    days = {"first_day": date(2090, 7, 3), "last_day": date(2090, 7, 5), "day": JULY}
    Request.objects.create(entrance=player, kind="pause", is_approved=True, **days)
    assert [each.partition(" ")[0] for each in entries(player.member)[1:-3]] == [
        "07-03..07-05",
        "07-10",
        "07-13",
        "07-13",
    ]
    assert entries(waiting.member) == LEGS
    assert "07-03..07-05 League: 松 pauses" in entries(member("secretary"))


def test_a_move_in_another_game_puts_back_the_day_for_all_and_one_waiting_game_has_none():
    edition, waiting = LEAGUE_EDITIONS.first, [Turn(1, JULY), Turn(2, JULY)]
    answered = Turn(3, JULY, date(2090, 7, 4), True)
    assert last_days.for_all(edition, [*waiting, answered], []) == date(2090, 7, 10)
    assert last_days.for_all(edition, [waiting[0], answered], []) is None
    assert last_days.for_one(edition, waiting[0], [Pause(JULY, date(2090, 7, 31))]) == date(2090, 8, 9)


def test_each_officer_gets_the_dates_of_their_own_duties_and_no_others():
    entering = "06-17 Enter term 90 of the league by now"
    term()
    member(name="松", suspended_until=date(2090, 5, 1))
    event = Event.objects.create(
        name="架空杯", series="calendar", number=1, edition_number=1, is_online=False
    )
    for _ in range(2):
        Board.objects.create(event=event, round=1, last_day=date(2090, 4, 1), black=member(), white=member())
    assert entries(member("go_officer")) == [entering]
    assert entries(member("director")) == ["04-01 架空杯: round 1 ends", entering]
    assert entries(member("moderator")) == ["05-01 The suspension of 松 ends", entering]
    duties = ["06-17 Issue the roster of term 90", *LEGS, "07-01 Confirm the results of term 90"]
    assert entries(member("secretary")) == [entering, *duties]


def test_a_new_edition_is_in_everybodys_calendar(monkeypatch):
    monkeypatch.setattr(LEAGUE_EDITIONS, "dated", (*LEAGUE_EDITIONS.dated, (JULY, LEAGUE_EDITIONS.first)))
    assert entries(member()) == ["07-01 Postal league rules: a new edition takes effect"]


def test_the_number_of_queries_does_not_grow_with_the_games_or_the_club():
    def queries():
        with CaptureQueriesContext(connection) as made:
            entries(Member.objects.get(id=player.member_id))
        return len(made)

    playing = term(issued_on=JULY, legs_started=1)
    player = seat(playing)
    RoleGrant.objects.bulk_create(
        RoleGrant(member=player.member, role=each) for each in ("secretary", "director")
    )
    begin(player, seat(playing))
    few = queries()
    for _ in range(8):
        begin(player, rival := seat(playing))
        begin(rival, seat(playing))
    assert queries() == few
