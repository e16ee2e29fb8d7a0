import re
from datetime import timedelta

import pytest
from django.utils import timezone

from kiin.storage.models import ApiToken, OneTimeLink
from tests.support.program import Program, refused
from tests.support.visitor import PASSWORD, words


def password_link(club, member):
    answer = club.visitor(club.member(roles=["administrator"])).post(
        f"/office/members/{member.id}/password-link"
    )
    return re.search(r"http://\S+/password/[\w-]+", answer.text)[0]


def test_signing_up_signs_in_with_the_declared_rank_s_rating(club):
    visitor, name = club.visitor(), club.unused_name()
    assert "Welcome to the club." in words(
        visitor.post("/sign-up", name=name, password=PASSWORD, rank="三段")
    )
    assert visitor.is_signed_in
    assert club.member().get(f"/members/{name}")["go"] == {"rating": 3450, "rank": "三段"}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"password": "short"}, "too short"),
        ({"password": "password123"}, "too common"),
        ({"name": "a\u202eb"}, "visible characters"),
        ({"rank": "八段"}, "valid choice"),
    ],
)
def test_a_bad_sign_up_says_why(club, fields, reason):
    visitor = club.visitor()
    assert reason in words(
        visitor.post("/sign-up", **{"name": club.unused_name(), "password": PASSWORD} | fields)
    )
    assert not visitor.is_signed_in


def test_a_name_is_one_person_however_it_is_spaced_or_cased(club):
    club.member(name="Made Up")
    assert "already a member" in words(
        club.visitor().post("/sign-up", name="ＭＡＤＥ　ｕｐ", password=PASSWORD)
    )
    visitor = club.visitor()
    assert "is wrong" in words(visitor.sign_in("madeup", "not the password"))
    visitor.sign_in("madeup")
    assert visitor.is_signed_in
    visitor.post("/sign-out")
    assert not visitor.is_signed_in


def test_a_rank_is_declared_once(club):
    member = club.member()
    visitor = club.visitor(member)
    visitor.post("/account/rank", rank="5級")
    assert "only once" in words(visitor.post("/account/rank", rank="七段"))
    assert member.rating == 2600


def test_a_password_link_works_once_and_signs_out_other_browsers(club):
    member = club.member()
    old, new, link = club.visitor(member), club.visitor(), password_link(club, member)
    new.post(link, link, password="a new way in")
    assert (old.is_signed_in, new.is_signed_in) == (False, True)
    assert club.visitor().get(link).status_code == 404
    old.sign_in(member.name, "a new way in")
    assert old.is_signed_in


def test_a_password_link_expires_is_replaced_and_makes_no_administrator(club):
    member, visitor = club.member(), club.visitor()
    replaced, link = password_link(club, member), password_link(club, member)
    assert (visitor.get(replaced).status_code, visitor.get(link).status_code) == (404, 200)
    assert visitor.get(link.replace("/password/", "/first-administrator/")).status_code == 404
    past = timezone.now() - timedelta(seconds=1)
    club.change(lambda: OneTimeLink.objects.filter(member=member.id).update(expires_at=past))
    assert "has expired" in words(visitor.get(link))


def test_changing_a_password_needs_the_present_one(club):
    visitor = club.visitor(club.member())
    assert "not your present" in words(
        visitor.post("/account/password", present="no", password="a new way in")
    )
    assert "is set" in words(visitor.post("/account/password", present=PASSWORD, password="a new way in"))
    assert visitor.is_signed_in


def test_a_token_is_shown_once_stored_hashed_and_revoked_only_by_its_owner(club):
    member = club.member()
    visitor = club.visitor(member)
    page = visitor.post("/account/tokens", label="my bot").text
    token, revoke = re.search(r"kiin_[\w-]{43}", page)[0], re.search(r"/account/tokens/\d+/revoke", page)[0]
    assert token not in visitor.get("/account/tokens").text
    assert token not in str(club.change(lambda: list(ApiToken.objects.values())))
    bot = Program(club.url, member.name, token)
    club.visitor(club.member()).post(revoke)
    assert bot.get("/games") == []
    visitor.post(revoke)
    assert refused(bot.http.get("/games")) == (401, "not_signed_in")
    bot.close()


def test_a_form_from_another_site_is_refused(club):
    visitor = club.visitor(club.member())
    assert visitor.http.post("/sign-out").status_code == 403
    assert visitor.is_signed_in


def test_a_password_link_revokes_the_tokens_and_says_so_first(club):
    member, visitor = club.member(), club.visitor()
    link = password_link(club, member)
    assert "revokes your API tokens" in visitor.read(link)
    visitor.post(link, link, password="a-new-long-password")
    assert refused(member.http.get("/challenges")) == (401, "not_signed_in")
