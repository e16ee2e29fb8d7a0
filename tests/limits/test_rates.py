"""The rates that are counted in the database, and what a member may hold."""

import pytest
from django.test import override_settings
from django.urls import get_resolver

from kiin.rulings import Refused
from kiin.services import clock, credentials
from kiin.services.limits import counts, playing, table
from kiin.services.limits.addresses import counted_as
from kiin.services.mail import addresses
from kiin.services.pieces import Upload
from kiin.storage.models import Challenge, Member, RateCount, Record, Role
from kiin.storage.models import Game as StoredGame
from kiin.web.limits import routes
from tests.support.library import call, random_moves, sgf, upload
from tests.support.limits import new_address, use_up, visitor_from, wait_of
from tests.support.program import WALLS, Game, refused
from tests.support.visitor import words


@pytest.mark.parametrize(
    ("path", "rate"),
    [
        ("/sign-in", table.PASSWORD_FORMS),
        ("/sign-up", table.SIGN_UPS),
        ("/people/claim", table.CLAIMS),
        ("/mail/forgotten", table.RESETS),
        ("/password/wrong", table.LINKS),
        ("/first-administrator/wrong", table.LINKS),
        ("/mail/confirm/wrong", table.LINKS),
    ],
)
def test_a_stranger_s_forms_are_counted_by_address_with_room_for_a_meeting(club, path, rate):
    assert rate.most >= 3 * 200
    visitor = visitor_from(club, address := new_address())
    use_up(club, rate, counted_as(address), left=1)
    assert visitor.post(path, "/sign-in").status_code == 200
    assert rate.seconds - 100 < wait_of(visitor.post(path, "/sign-in")) <= rate.seconds
    assert visitor_from(club, new_address()).post(path, "/sign-in").status_code == 200


def test_a_member_s_costly_pages_and_forms_are_counted(club):
    visitor = club.visitor(member := club.member(), "ja")
    for rate, ask in {
        table.PRINTS: lambda: visitor.get("/library/999999/sheet.pdf"),
        table.EXPORTS: lambda: visitor.get("/ranking", format="csv"),
        table.ARCHIVES: lambda: visitor.get("/people/data.zip"),
        table.SEARCHES: lambda: visitor.get("/library", record=999999),
        table.NEW_TOKENS: lambda: visitor.post("/account/tokens"),
        table.ACCOUNT_CHANGES: lambda: visitor.post("/account/password"),
        table.UPLOAD_PIECES: lambda: call(visitor, "POST", "upload/1/0", files={"piece": b"x"}),
        table.UPLOADS: lambda: call(visitor, "POST", "upload/1", json={"files": []}),
    }.items():
        use_up(club, rate, member.id, left=1)
        assert ask().status_code != 429, rate
        assert wait_of(stopped := ask()), rate
        assert "分後にもう一度" in words(stopped)


def test_every_counted_route_exists():
    for name in {*routes.OPENED, *routes.POSTED, *routes.EXPORTED}:
        app, _, view = name.rpartition(":")
        assert view in (get_resolver().namespace_dict[app][1] if app else get_resolver()).reverse_dict


def test_challenges_are_counted_and_a_refused_one_is_not(club):
    member, rival = club.member(), club.member()
    use_up(club, table.CHALLENGES, member.id, left=1)
    assert refused(member.challenge(member))[1] == "own_challenge"
    assert member.challenge(rival).status_code == 200
    stopped = member.challenge(rival)
    assert refused(stopped) == (429, "too_often")
    assert stopped.json()["error"]["facts"]["seconds"] == wait_of(stopped)
    assert rival.challenge(member).status_code == 200


def test_chat_and_marks_run_out_and_the_game_can_still_be_finished(club):
    game = Game(club.member(), club.member(), size=9).play(*WALLS)
    use_up(club, table.CHAT, game.black.id, left=1)
    use_up(club, table.MARKS_AND_OFFERS, (game.black.id, game.id), left=1)
    game.do(game.black, "chat", text="よろしく")
    game.do(game.black, "mark", dead=["G7"])
    assert wait_of(game.black.act(game.id, "mark", dead=[]))
    assert wait_of(game.black.act(game.id, "resume"))
    (live := game.black.live(game.id)).send("chat", text="もう一言")
    assert live.until("refused")["code"] == "too_often"
    game.do(game.white, "chat", text="どうぞ")
    game.do(game.white, "accept", dead=["G7"])
    assert game.do(game.black, "accept", dead=["G7"])["winner"] == "black"


def copy(club, model, row_id, times):
    def unit():
        fields = model.objects.values().get(id=row_id) | {"id": None}
        return [row.id for row in model.objects.bulk_create(model(**fields) for _ in range(times))]

    return club.change(unit)


def test_a_member_holds_only_so_many_challenges_games_and_tokens(club):
    member, rival = club.member(), club.member()
    game, challenge = Game(member, rival), member.challenge(rival)
    copy(club, Challenge, challenge.json()["id"], table.OPEN_CHALLENGES - 1)
    assert refused(member.challenge(rival)) == (409, "too_many_challenges")

    copies = copy(club, StoredGame, game.id, table.UNFINISHED_GAMES - 1)
    answer = rival.accept(challenge)
    club.change(lambda: StoredGame.objects.filter(id__in=copies).delete())
    assert refused(answer) == (409, "too_many_games")

    club.outside(lambda: credentials.issue_tokens([Member.objects.get(id=member.id)] * (table.TOKENS - 1)))
    assert "Revoke one first" in words(club.visitor(member).post("/account/tokens"))


def test_the_library_has_a_quota_for_a_member_and_for_the_club_but_none_for_an_officer(club):
    visitor, officer = club.visitor(club.member()), club.visitor(club.member(roles=[Role.GO_OFFICER]))
    first, second = ({"a.sgf": sgf(random_moves(seed, 40))} for seed in (8001, 8002))
    record = Record.objects.filter(id=upload(visitor, first)["added"]["a.sgf"])
    assert club.change(record.get).size > len(first["a.sgf"])

    def answer():
        call(visitor, "POST", "upload/1/0", files={"piece": second["a.sgf"].encode()})
        return call(visitor, "POST", "upload/1", json={"files": [["a.sgf", len(second["a.sgf"])]]}).text

    club.change(lambda: record.update(size=table.LIBRARY_BYTES_FOR_A_MEMBER))
    assert "Your records have reached" in answer()
    club.change(lambda: record.update(size=table.LIBRARY_BYTES // 2, uploader=None))
    [twin] = copy(club, Record, club.change(record.get).id, 1)
    stopped, added = answer(), upload(officer, second)["added"]
    club.change(lambda: (record.delete(), Record.objects.filter(id=twin).delete()))
    assert "The library has reached" in stopped
    assert list(added) == ["a.sgf"]


def test_counts_that_have_run_their_period_are_swept(club):
    now = clock.wall()
    club.change(lambda: [RateCount(key, 1, end).save() for key, end in (("old", now), ("new", now + 60_000))])
    club.change(counts.drop_old)
    assert club.change(lambda: [*RateCount.objects.values_list("key", flat=True)]) == ["new"]


def test_the_password_for_two_step_sign_in_cannot_be_guessed_without_end(club):
    visitor = club.visitor(member := club.member())
    use_up(club, table.ACCOUNT_CHANGES, member.id)
    assert wait_of(visitor.post("/account/two-step", present="a guess"))


def test_a_load_test_lifts_the_rates_the_caps_on_games_and_the_links_of_a_day(club, monkeypatch):
    member = club.outside(lambda each: Member.objects.get(id=each), club.member().id)
    use_up(club, table.CHAT, member.id)
    monkeypatch.setattr(table, "OPEN_CHALLENGES", 0)
    monkeypatch.setattr(table, "UNFINISHED_GAMES", 0)
    monkeypatch.setattr(addresses, "MOST_LINKS_A_DAY", 0)
    for code, ask in {
        "too_often": lambda: counts.spend((table.CHAT, member.id)),
        "too_many_challenges": lambda: playing.count_challenge(member),
        "too_many_games": lambda: playing.require_room_for_a_game(member),
        "too_many_links": lambda: addresses.propose(member, f"new{member.id}@example.org", "en"),
    }.items():
        with pytest.raises(Refused) as stopped:
            club.outside(ask)
        assert stopped.value.ruling.code == code
        with override_settings(KIIN_RATE_LIMITS=False):
            club.outside(ask)


def test_waiting_uploads_have_a_cap_for_the_club_and_need_room_on_the_disk(club, monkeypatch):
    first, second = (Upload(club.member().id, "records", "1") for _ in range(2))
    sheet = second._replace(purpose="sheet")

    def refusal_of(upload):
        with pytest.raises(Refused) as stopped:
            club.outside(upload.add, 0, b"x")
        return stopped.value.ruling.code

    club.outside(first.add, 0, bytes(10_000))
    monkeypatch.setattr(table, "WAITING_UPLOAD_BYTES", 10_000)
    assert refusal_of(second) == "too_many_uploads"
    club.outside(sheet.add, 0, b"x")
    with override_settings(KIIN_LOW_DISK_MB=10**12):
        assert refusal_of(sheet) == "disk_is_short"
    club.outside(first.drop)
    club.outside(sheet.drop)
