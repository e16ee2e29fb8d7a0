import re

import pytest
from websockets.exceptions import ConnectionClosed

from kiin.storage.models import OfficerAct, RoleGrant
from tests.support.program import Game, refused
from tests.support.visitor import PASSWORD, words


@pytest.fixture
def administrator(club):
    return club.member(roles=["administrator"])


@pytest.mark.parametrize("decision", ["approve", "reject"])
def test_an_applicant_gets_in_only_once_approved(club, administrator, decision):
    office, applicant, name = club.visitor(administrator), club.visitor(), club.unused_name()
    office.post("/office/sign-up", sign_up="approval")
    assert "application is in" in words(applicant.post("/sign-up", name=name, password=PASSWORD, rank="七段"))
    assert "not yet approved" in words(applicant.sign_in(name))
    assert refused(administrator.http.get(f"/members/{name}")) == (404, "no_such_member")
    assert f"{name} 7 dan" not in office.read_pages("/ranking")

    decide = re.search(r"/office/applicants/\d+", office.get("/office").text)[0]
    office.post(decide, decision=decision)
    assert "already been decided" in words(office.post(decide, decision="reject"))
    applicant.sign_in(name)
    assert applicant.is_signed_in == (decision == "approve")
    acts = club.change(lambda: list(OfficerAct.objects.filter(officer=administrator.id).order_by("id")))
    assert [act.facts for act in acts] == [
        {"needs_approval": True},
        {"name": name, "approved": decision == "approve"},
    ]


@pytest.mark.parametrize("roles", [[], ["go_officer"]])
def test_only_an_administrator_has_an_administrator_s_powers(club, roles):
    member = club.member(roles=roles)
    visitor = club.visitor(member)
    own = f"/office/members/{member.id}"
    for path in ("/office/sign-up", "/office/applicants/1", own, f"{own}/password-link"):
        assert "another role" in words(visitor.post(path, sign_up="approval", roles="administrator"))
    assert visitor.get(own).status_code == 403
    assert "Who can join" not in words(visitor.get("/office"))


def test_a_role_is_given_and_taken_away(club, administrator):
    office, member = club.visitor(administrator), club.member()
    disputed = Game(club.member(), club.member()).play("pass", "pass")
    disputed.do(disputed.black, "refer")
    assert "Counts to settle" not in office.read("/office")

    office.post(f"/office/members/{member.id}", roles="go_officer")
    assert f'/games/{disputed.id}"' in club.visitor(member).get("/office").text
    live = member.live(disputed.id)
    office.post(f"/office/members/{member.id}")
    with pytest.raises(ConnectionClosed):
        live.next()
    assert refused(member.act(disputed.id, "settle", dead=None, reason="Too late.")) == (403, "not_allowed")


def test_the_last_administrator_cannot_step_down(club, administrator):
    club.change(lambda: RoleGrant.objects.exclude(member=administrator.id).delete())
    office = club.visitor(administrator)
    assert "at least one administrator" in words(office.post(f"/office/members/{administrator.id}"))
    assert "Who can join" in office.read("/office")


def test_a_renamed_member_has_the_new_name_in_games_under_way(club, administrator):
    game, name = Game(club.member(), club.member()).play("Q16"), club.unused_name()
    page = f"/office/members/{game.black.id}"
    assert "already a member" in words(
        club.visitor(administrator).post(f"{page}/rename", page, name=game.white.name)
    )
    club.visitor(administrator).post(f"{page}/rename", page, name=name)
    assert game.play("D4").now["black"] == name


def test_only_a_member_with_no_games_can_be_removed(club, administrator):
    mistake, player = club.member(2000), Game(club.member(), club.member()).black
    pages = club.visitor(administrator)
    assert "Added by mistake?" in pages.read(f"/office/members/{mistake.id}")
    assert "Added by mistake?" not in pages.read(f"/office/members/{player.id}")
    assert "no longer a member" in words(
        club.visitor(administrator).post(f"/office/members/{mistake.id}/remove")
    )
    assert mistake.http.get("/games").status_code == 401
    assert "cannot be removed" in words(
        club.visitor(administrator).post(f"/office/members/{player.id}/remove")
    )
