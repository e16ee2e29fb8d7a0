import io
from datetime import timedelta
from zipfile import ZipFile

import pytest
from django.db import transaction
from websockets.exceptions import ConnectionClosed, InvalidStatus

from kiin.rulings import Refused
from kiin.services import clock, members, officers, verifying
from kiin.services.conduct import suspensions
from kiin.services.people import leaving
from kiin.storage.models import Member, Role, RoleGrant
from tests.support.program import Game, Live, refused
from tests.support.visitor import words

REASON = "Abuse in <b>chat</b>"


def suspend(pages, member, **fields):
    return pages.post(f"/conduct/members/{member.id}/suspend", reason=REASON, **fields)


def is_suspended(member):
    return suspensions.suspended().filter(id=member.id).exists()


def test_pages_tokens_and_sockets_are_refused_with_the_reason_until_it_is_lifted(club, moderator):
    member, rival = club.member(), club.member()
    game, pages = Game(member, rival), club.visitor(member)

    def page_socket():
        return Live(f"{club.url}/live/club", additional_headers=pages.cookies, origin=club.url)

    sockets = [member.live(game.id), page_socket()]
    member.challenge(None).raise_for_status()
    rival.challenge(member).raise_for_status()
    suspend(moderator.pages, member)

    for live in sockets:
        with pytest.raises(ConnectionClosed):
            live.until("nothing")
    for reopen in (page_socket, lambda: member.live(game.id)):
        with pytest.raises(InvalidStatus, match="403"):
            reopen()
    assert refused(member.act(game.id, "move", move="Q16", ply=0)) == (403, "suspended")
    for answer in (pages.get("/"), pages.post("/account/tokens"), club.visitor().sign_in(member.name)):
        assert (answer.status_code, REASON in words(answer)) == (403, True)
    shown = words(pages.get("/"))
    assert ("Sign in" in shown, "Sign out" in shown) == (False, True)
    assert "member.json" in ZipFile(io.BytesIO(pages.get("/people/data.zip").content)).namelist()
    assert rival.get("/challenges") == []
    assert refused(rival.challenge(member)) == (403, "takes_no_challenge")

    moderator.pages.post(f"/conduct/members/{member.id}/lift")
    game.play("Q16")
    assert "was lifted" in pages.read("/notices")
    audit = moderator.pages.read("/people/audit")
    assert REASON in audit
    assert f"The suspension of {member.name} was lifted" in audit


def test_it_ends_by_itself_after_its_last_day_and_cannot_end_in_the_past(club, moderator):
    member, today = club.member(), clock.today()
    assert "already passed" in words(suspend(moderator.pages, member, last_day=today - timedelta(days=1)))
    moderator.pages.post(f"/conduct/members/{member.id}/suspend", reason=" ")
    assert not is_suspended(member)
    suspend(moderator.pages, member, last_day=today)
    assert refused(member.http.get("/challenges")) == (403, "suspended_until")
    club.server.pass_time(24 * 3600)
    assert member.get("/challenges") == []


def test_a_move_by_mail_is_answered_with_the_reason_and_not_played(club, moderator, mail_member):
    member = mail_member("en")
    game = Game(member, club.member())
    notice = member.mail.gets(f"/games/{game.id}")
    suspend(moderator.pages, member)
    member.mail.gets("was suspended", REASON)
    member.mail.answers(notice, "Q16")
    member.mail.gets("No move was played", "Your account is suspended", REASON)
    assert game.white.get(f"/games/{game.id}")["moves"] == []
    moderator.pages.post(f"/conduct/members/{member.id}/lift")
    member.mail.answers(notice, "Q16")
    assert game.now["moves"] == ["Q16"]


def test_a_running_clock_runs_on_to_a_loss_on_time(club, moderator):
    member, rival = club.member(), club.member()
    game = Game(member, rival, clock="hayago").play("Q16", "D4")
    live = rival.live(game.id)
    suspend(moderator.pages, member)
    assert rival.get(f"/games/{game.id}")["phase"] == "playing"
    club.server.pass_time(3 * 3600)
    end = live.until("finished")
    assert (end["winner"], end["result"]["code"]) == ("white", "lost_on_time")


@pytest.mark.parametrize(
    ("kind", "named"), [("go", "Free game"), ("shogi", "Shogi"), ("chushogi", "Chu shogi")]
)
def test_a_game_with_no_clock_waits_until_an_officer_calls_it_off(club, moderator, kind, named):
    member, rival = club.member(), club.member()
    game = Game(rival, member, game=kind)
    call_off = f"/conduct/members/{member.id}/games/{game.id}/call-off"
    assert "is not suspended" in words(moderator.pages.post(call_off))
    assert f'href="{call_off}"' in (listed := suspend(moderator.pages, member)).text
    asked = moderator.pages.read(call_off)
    assert "Call off this game?" in asked
    row = f"{clock.today().year} · {named}"
    assert (row in asked, row in words(listed)) == (True, True)
    assert game.now["phase"] == "playing"
    moderator.pages.post(call_off)
    assert (game.now["phase"], game.now["winner"], game.now["result"]["code"]) == (
        "finished",
        None,
        "called_off",
    )
    assert "That game is over" in words(moderator.pages.post(call_off))
    assert rival.http.get(f"/games/{game.id}/record").status_code == 200
    assert [fault for fault in verifying.faults() if fault.facts.get("game") == game.id] == []


def test_a_moderator_cannot_suspend_an_officer_an_opponent_or_themself(club, moderator):
    administrator, secretary = (club.member(roles=[role]) for role in (Role.ADMINISTRATOR, Role.SECRETARY))
    Game(moderator, rival := club.member())
    for member, why in ((administrator, "is an officer"), (rival, "game under way"), (moderator, "yourself")):
        assert why in words(suspend(moderator.pages, member))
        assert not is_suspended(member)
    suspend(club.visitor(secretary), rival)
    assert not is_suspended(rival)
    suspend(club.visitor(administrator), secretary)
    assert "is an officer" in words(moderator.pages.post(f"/conduct/members/{secretary.id}/lift"))
    assert is_suspended(secretary)


def test_the_office_leads_to_a_suspension_and_shows_it(club):
    member, administrator = club.member(), club.visitor(club.member(roles=[Role.ADMINISTRATOR]))
    page, listing = f"/office/members/{member.id}", f"/office?q={member.name}"
    assert f"/conduct/members/{member.id}/suspend" in administrator.get(page).text
    assert "Suspended" not in administrator.read(page) + administrator.read(listing)
    suspend(administrator, member)
    assert "Suspended until it is lifted" in administrator.read(page)
    assert "Suspended" in administrator.read(listing)


def test_two_administrators_cannot_suspend_each_other_so_one_always_remains(club):
    one, other = (Member.objects.get(id=club.member(roles=[Role.ADMINISTRATOR]).id) for _ in range(2))
    with pytest.raises(Refused, match="own_suspension"):
        suspensions.suspend(one, one, REASON, None)
    suspensions.suspend(one, other, REASON, None)
    # As when both requests were let in before either was stored.
    with pytest.raises(Refused, match="not_allowed"):
        suspensions.suspend(other, one, REASON, None)

    def leave_as_the_only_other():
        with transaction.atomic():
            RoleGrant.objects.filter(role=Role.ADMINISTRATOR).exclude(member__in=(one, other)).delete()
            leaving.check(one)
            transaction.set_rollback(True)

    with pytest.raises(Refused, match="last_administrator"):
        club.change(leave_as_the_only_other)


def test_a_suspended_member_is_no_applicant_and_has_not_left_and_others_are_not_told(club):
    member, administrator = club.member(rating=1500), club.visitor(club.member(roles=[Role.ADMINISTRATOR]))
    suspend(administrator, member)
    assert not officers.applicants().filter(id=member.id).exists()
    assert members.named(member.name).left_on is None
    seen = club.visitor(club.member()).read(f"/members/{member.id}")
    assert "Place" in seen
    assert not any(word in seen for word in ("Left the club", "uspend", REASON))
    assert member.name in administrator.read("/conduct")

    merger = administrator.post(f"/people/{club.member().id}/merge", other=member.name, confirmed="1")
    assert "Lift the suspension before merging" in words(merger)
    administrator.post(f"/people/{member.id}/leave", name=member.name)
    assert Member.objects.filter(id=member.id, suspension_reason="", suspended_until=None).exists()
