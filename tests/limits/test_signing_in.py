"""Guessing a password is slow, and shuts its owner out of nothing."""

import pytest
from django.contrib.sessions.models import Session

from kiin.services import credentials
from kiin.services.limits import table
from kiin.services.limits.addresses import counted_as
from kiin.storage.models import Member, RateCount
from tests.support.limits import new_address, use_up, visitor_from, wait_of
from tests.support.visitor import PASSWORD, words


def stored(club):
    return club.change(lambda: set(RateCount.objects.values_list()))


def test_wrong_passwords_stop_that_address_for_a_while_and_no_other(club):
    member, address = club.member(), new_address()
    guesser = visitor_from(club, address)
    use_up(club, table.WRONG_PASSWORDS, (member.name, counted_as(address)), left=1)
    assert "password is wrong" in words(guesser.sign_in(member.name, "a guess"))

    before, stopped = stored(club), guesser.sign_in(f" {member.name} ")
    assert 800 < wait_of(stopped) <= 900
    assert "try again in 15 min" in words(stopped)
    assert stored(club) == before

    (elsewhere := visitor_from(club, new_address())).sign_in(member.name)
    assert elsewhere.is_signed_in
    club.server.pass_time(901)
    guesser.sign_in(member.name)
    assert guesser.is_signed_in


def test_guesses_from_everywhere_stop_neither_a_known_browser_nor_a_password_link(club):
    member, address = club.member(), new_address()
    (own := visitor_from(club, address)).sign_in(member.name)
    own.post("/sign-out")
    use_up(club, table.WRONG_PASSWORDS_FOR_A_NAME, member.name)
    use_up(club, table.WRONG_PASSWORDS_BY_ADDRESS, counted_as(address))

    own.sign_in(member.name)
    assert own.is_signed_in
    new = visitor_from(club, new_address())
    assert wait_of(new.sign_in(member.name))
    secret = club.outside(lambda: credentials.rescue_link(Member.objects.get(id=member.id)))
    new.post(f"/password/{secret}", password=PASSWORD)
    assert new.is_signed_in


def test_a_reset_clears_the_counts_of_that_name_and_of_no_other(club):
    member, other, address = club.member(), club.member(), new_address()
    for each in (member, other):
        use_up(club, table.WRONG_PASSWORDS, (each.name, counted_as(address)))
    use_up(club, table.WRONG_PASSWORDS_FOR_A_NAME, member.name)
    second_browser = visitor_from(club, address)
    assert wait_of(second_browser.sign_in(member.name))
    secret = club.outside(lambda: credentials.rescue_link(Member.objects.get(id=member.id)))
    visitor_from(club, address).post(f"/password/{secret}", password=PASSWORD)
    second_browser.sign_in(member.name)
    assert second_browser.is_signed_in
    assert wait_of(visitor_from(club, address).sign_in(other.name))


def test_a_browser_is_known_only_for_the_name_that_it_signed_in_with(club):
    victim, guesser = club.member(), club.visitor(club.member())
    use_up(club, table.WRONG_PASSWORDS_FOR_A_NAME, victim.name)
    assert wait_of(guesser.sign_in(victim.name))


def test_one_address_alone_cannot_use_up_a_name_s_guesses():
    one, everybody = table.WRONG_PASSWORDS, table.WRONG_PASSWORDS_FOR_A_NAME
    assert one.most * (everybody.seconds / one.seconds + 1) < everybody.most


@pytest.mark.parametrize(
    ("first", "second", "is_one"),
    [
        ("2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("nonsense", "other nonsense", True),
    ],
)
def test_an_ipv6_subscriber_is_one_address(first, second, is_one):
    assert (counted_as(first) == counted_as(second)) == is_one


def test_the_database_holds_no_key_of_a_signed_in_browser(club):
    visitor = club.visitor(club.member())
    [key] = (value for name, value in visitor.http.cookies.items() if name.startswith("kiin_session"))
    assert visitor.is_signed_in
    assert key not in club.change(lambda: str([*Session.objects.values_list()]))

    cookies = dict(visitor.http.cookies)
    visitor.post("/sign-out")
    visitor.http.cookies = cookies
    assert not visitor.is_signed_in


def test_a_spelling_that_only_the_form_normalises_counts_against_the_same_name(club):
    name = club.member(name=f"{club.unused_name()}山田").name
    spelling = name.replace("山", "\u2f2d\ufe00")
    (visitor := club.visitor()).sign_in(spelling)
    assert visitor.is_signed_in
    use_up(club, table.WRONG_PASSWORDS_FOR_A_NAME, name)
    assert wait_of(club.visitor().sign_in(spelling))
