"""Addresses, passwords and circulars."""

import re

import pytest

from kiin.services.mail.addresses import MOST_LINKS_A_DAY
from kiin.storage.models import Letter, Member, Role
from kiin.web.mail.forms import AddressForm
from tests.support.correspondent import text_of
from tests.support.visitor import PASSWORD, words


def link_in(message):
    return re.search(r"http://\S+", text_of(message))[0]


def test_a_new_address_is_used_only_once_its_link_is_pressed(club, mail_member):
    member = mail_member()
    visitor, new = club.visitor(member), member.mail.at(f"new{member.id}@example.org")
    assert "not your present password" in words(
        visitor.post("/mail/address", address=new.address, password="guess")
    )
    visitor.post("/mail/address", address=new.address, password=PASSWORD)
    letter = new.gets("メールアドレスの確認")
    link, stranger = link_in(letter), club.visitor()
    assert stranger.get(re.sub(r"kn\w+", letter["Message-ID"][1:27], link)).status_code == 404
    stranger.read(link)
    assert Member.objects.get(id=member.id).email == member.mail.address
    stranger.post(link, link)
    assert Member.objects.get(id=member.id).email == new.address
    assert stranger.get(link).status_code == 404


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("a@faß.example", "a@xn--fa-hia.example"),
        ("a@例え.Example", "a@xn--r8jz45g.example"),
        ("a@ｅｘａｍｐｌｅ.org", "a@example.org"),
        ("a@a--b.example", "a@a--b.example"),
        ("a@☃.example", None),
        ("a@碁★.example", None),
        ("ſ@example.org", None),
        ('"a,b"@example.org', None),
    ],
)
def test_an_address_is_kept_as_it_can_be_sent_or_is_refused_as_it_is_typed(typed, kept):
    form = AddressForm({"address": typed})
    assert (form.is_valid(), form.cleaned_data.get("address")) == (kept is not None, kept)


def test_a_forgotten_password_is_set_by_a_link_that_works_once(club, mail_member):
    member, visitor = mail_member(), club.visitor()
    answers = {words(visitor.post("/mail/forgotten", who=who)) for who in (member.mail.address, "nobody")}
    assert len(answers) == 1
    link = link_in(member.mail.gets("パスワードの設定"))
    visitor.post(link, link, password="a-new-long-password")
    assert visitor.is_signed_in
    assert visitor.get(link).status_code == 404
    for _ in range(MOST_LINKS_A_DAY + 2):
        visitor.post("/mail/forgotten", who=member.name)
    assert Letter.objects.filter(member=member.id).count() == MOST_LINKS_A_DAY


def test_a_circular_shows_no_other_address_and_a_reply_reaches_the_secretary(club, mail_member):
    secretary, first, second = mail_member(roles=[Role.SECRETARY]), mail_member(), mail_member()
    circular = {
        "to": "everybody",
        "subject": "総会\r\nBcc: x@example.org",
        "body": "8月です。\n<b>",
        "key": "1" * 32,
    }
    assert "for an officer" in words(club.visitor(first).post("/mail/circulars", **circular))
    for _ in range(2):
        club.visitor(secretary).post("/mail/circulars", **circular)
    letter = first.mail.gets("総会", "8月です。\n<b>")
    assert second.mail.address.encode() not in letter.as_bytes()
    assert (letter["To"], letter["Bcc"]) == (first.mail.address, None)
    assert Letter.objects.filter(member=first.id).count() == 1
    assert "8月です。" in club.visitor(second).read("/mail/circulars")
    first.mail.answers(letter, "出席します。")
    secretary.mail.answers(secretary.mail.gets(first.mail.address, "出席します。"), "不在です。")
    secretary.mail.gets("手続きはしていません")
    first.mail.gets("担当幹事に伝えました")


def test_only_an_administrator_sets_another_s_address_and_only_the_demo_has_a_mailbox(club):
    member, administrator = club.member(), club.member(roles=[Role.ADMINISTRATOR])
    path = f"/mail/members/{member.id}"
    assert {club.visitor(member).get(each).status_code for each in (path, "/mail/undelivered")} == {403}
    assert club.visitor(member).get("/mail/demo").status_code == 404
    club.visitor(administrator).post(path, address="new@example.org")
    assert Member.objects.get(id=member.id).is_email_confirmed
    assert "unsent-mail" in club.visitor(administrator).read("/mail/undelivered")
    assert "unsent-mail" in club.server.printed


def test_a_new_password_ends_the_links_that_were_waiting_but_not_the_tokens(club, mail_member):
    member, stranger = mail_member(), club.visitor()
    visitor, new = club.visitor(member), member.mail.at(f"new{member.id}@example.org")
    visitor.post("/mail/address", address=new.address, password=PASSWORD)
    stranger.post("/mail/forgotten", who=member.name)
    links = link_in(new.gets("メールアドレスの確認")), link_in(member.mail.gets("パスワードの設定"))
    assert [stranger.get(link).status_code for link in links] == [200, 200]
    visitor.post("/account/password", present=PASSWORD, password="a-new-long-password")
    assert [stranger.get(link).status_code for link in links] == [404, 404]
    assert member.http.get("/challenges").status_code == 200
