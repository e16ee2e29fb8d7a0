"""Two-step sign-in, and the other ways into an account."""

import io
import re
from zipfile import ZipFile

import pytest
from django.contrib.auth.hashers import make_password
from websockets.exceptions import ConnectionClosed, InvalidStatus

from kiin.services import clock, credentials, members
from kiin.services.people import claiming
from kiin.storage.models import Member, Role, SecondFactor
from tests.support.authenticator import Authenticator, recovery_codes_on
from tests.support.program import Live, refused
from tests.support.server import kiin
from tests.support.visitor import PASSWORD, words

SETTINGS, CODE = "/account/two-step", "/sign-in/code"
NEW_PASSWORD = "a-password-of-my-own"
WRONG = "1234567"


def guard(club, member):
    member.pages = club.visitor(member)
    member.app = Authenticator.set_up(club, member.pages)
    return member


@pytest.fixture
def guarded(club):
    return guard(club, club.member())


def test_the_password_alone_opens_no_page_or_socket_and_a_code_works_once(club, guarded):
    visitor = club.visitor()
    asked = visitor.post("/sign-in", username=guarded.name, password=PASSWORD, next="/games")
    assert asked.url.path == CODE
    assert not visitor.is_signed_in
    with pytest.raises(InvalidStatus, match="401"):
        Live(f"{club.url}/live/club", additional_headers=visitor.cookies, origin=club.url)
    code = guarded.app.next_code()
    full_width = code.translate(str.maketrans("0123456789", "０１２３４５６７８９"))
    assert visitor.post(CODE, code=f" {full_width[:3]}　{full_width[3:]} ").url.path == "/games"

    onlooker = club.visitor(guarded)
    assert "has been used" in words(onlooker.post(CODE, code=code))
    assert "wrong" in words(onlooker.post(CODE, code=guarded.app.code(3)))
    assert not onlooker.is_signed_in
    guarded.app.wait(16 * 60)
    assert onlooker.post(CODE, code=guarded.app.code()).url.path == "/sign-in"


def test_it_takes_the_password_and_a_right_code_and_then_ends_other_sign_ins_and_tokens(club):
    member = club.member()
    here, elsewhere = club.visitor(member), club.visitor(member)
    live = Live(f"{club.url}/live/club", additional_headers=elsewhere.cookies, origin=club.url)
    assert here.get(f"{SETTINGS}/app").url.path == SETTINGS
    assert "not your present password" in words(here.post(SETTINGS, present="a-guess"))
    shown = here.post(SETTINGS, present=PASSWORD)
    assert "<svg" in shown.text
    again = here.post(f"{SETTINGS}/app", code=WRONG)
    assert "code is wrong" in words(again)
    assert re.search(r"secret=\w+", again.text)[0] == re.search(r"secret=\w+", shown.text)[0]
    assert elsewhere.is_signed_in

    Authenticator.set_up(club, here)
    assert here.is_signed_in
    assert not elsewhere.is_signed_in
    assert refused(member.http.get("/challenges")) == (401, "not_signed_in")
    with pytest.raises(ConnectionClosed):
        live.until("nothing")


def test_a_recovery_code_works_once_and_new_ones_replace_the_old(club, guarded):
    first, second, third, *_ = guarded.app.recovery_codes
    visitor, late = club.visitor(guarded), club.visitor(guarded)
    assert "Recovery codes left: 9" in words(visitor.post(CODE, code=first.replace(" ", "-")))
    assert "wrong" in words(late.post(CODE, code=first))
    fresh = recovery_codes_on(visitor.post(SETTINGS, present=PASSWORD, code=second, renew=""))
    assert "wrong" in words(late.post(CODE, code=third))
    late.post(CODE, code=fresh[0])
    assert late.is_signed_in


def test_wrong_codes_from_any_browser_make_the_account_wait_longer_each_time(club, guarded):
    one, other = club.visitor(guarded), club.visitor(guarded)
    for visitor in (one, other, one, other, one):
        assert "code is wrong" in words(visitor.post(CODE, code=WRONG))
    assert "Minutes to wait: 1" in words(other.post(CODE, code=guarded.app.code(1)))
    assert "Several wrong codes" in guarded.pages.read("/notices")
    guarded.app.wait(61)
    one.post(CODE, code=WRONG)
    assert "Minutes to wait: 2" in words(one.post(CODE, code=guarded.app.code(1)))
    guarded.app.wait(121)
    one.post(CODE, code=guarded.app.code())
    assert one.is_signed_in
    assert SecondFactor.objects.get(member=guarded.id).wrong_in_a_row == 0


def test_a_recovery_code_works_during_the_wait_and_ends_it_and_wrong_codes_are_logged(club, guarded):
    visitor, factor = club.visitor(guarded), SecondFactor.objects.filter(member=guarded.id)
    club.change(lambda: factor.update(wrong_in_a_row=20, next_try=clock.wall() + 3_600_000))
    assert "Minutes to wait" in words(visitor.post(CODE, code=WRONG))
    visitor.post(CODE, code=guarded.app.recovery_codes[0])
    assert visitor.is_signed_in
    assert "code is wrong" in words(club.visitor(guarded).post(CODE, code=WRONG))
    assert (
        f"Code refused from 127.0.0.1: member {guarded.id} '{guarded.name}', wrong_code"
        in club.server.printed
    )


def test_a_wait_from_before_the_clock_was_put_back_is_ignored(club, guarded):
    factor = SecondFactor.objects.filter(member=guarded.id)
    club.change(lambda: factor.update(next_try=clock.wall() + 30 * 86_400_000))
    (visitor := club.visitor(guarded)).post(CODE, code=guarded.app.next_code())
    assert visitor.is_signed_in


@pytest.mark.parametrize("source", ["mail", "administrator"])
def test_a_password_link_changes_nothing_without_a_code(club, mail_member, source):
    member, visitor = guard(club, mail_member("en")), club.visitor()
    if source == "mail":
        visitor.post("/mail/forgotten", who=member.name)
        text = member.mail.gets("/password/").get_body(("plain",)).get_content()
    else:
        administrator = club.visitor(club.member(roles=[Role.ADMINISTRATOR]))
        text = administrator.post(f"/office/members/{member.id}/password-link").text
    link = re.search(r"/password/[\w-]+", text)[0]
    visitor.post(link, password=NEW_PASSWORD)
    assert "code is wrong" in words(visitor.post(link, password=NEW_PASSWORD, code=WRONG))
    assert not visitor.is_signed_in
    assert member.pages.is_signed_in
    visitor.post(link, password=NEW_PASSWORD, code=member.app.next_code())
    assert visitor.is_signed_in
    assert club.visitor().sign_in(member.name, NEW_PASSWORD).url.path == CODE


def test_a_claim_the_founding_link_and_a_password_since_changed_do_not_get_past_the_code(club, guarded):
    halfway = club.visitor(guarded)
    assert claiming.unclaimed(guarded.name) is None
    secret = club.change(lambda: credentials.new_link(None))
    assert halfway.post(f"/first-administrator/{secret}").url.path.startswith("/first-administrator")
    club.change(lambda: credentials.drop_link(None))
    assert not Member.objects.get(id=guarded.id).roles
    guarded.pages.post("/account/password", present=PASSWORD, password=NEW_PASSWORD)
    assert halfway.post(CODE, code=guarded.app.next_code()).url.path == "/sign-in"
    assert not halfway.is_signed_in


def test_a_new_api_token_takes_a_code(guarded):
    assert "kiin_" not in words(guarded.pages.post("/account/tokens", label="bot"))
    assert "kiin_" not in words(guarded.pages.post("/account/tokens", label="bot", code=WRONG))
    assert "kiin_" in words(guarded.pages.post("/account/tokens", code=guarded.app.next_code()))


@pytest.mark.parametrize("is_kept", [True, False])
def test_a_merger_keeps_the_second_factor_of_either_entry_and_no_way_around_it(club, guarded, is_kept):
    plain, administrator = club.member(), club.visitor(club.member(roles=[Role.ADMINISTRATOR]))
    signed_in_before = club.visitor(plain)
    kept, spare = (guarded, plain) if is_kept else (plain, guarded)
    administrator.post(f"/people/{kept.id}/merge", other=spare.name, confirmed="1")
    assert not Member.objects.filter(id=spare.id).exists()
    assert not signed_in_before.is_signed_in
    assert refused(plain.http.get("/challenges")) == (401, "not_signed_in")
    visitor = club.visitor(kept)
    assert not visitor.is_signed_in
    visitor.post(CODE, code=guarded.app.next_code())
    assert visitor.is_signed_in


def test_an_imported_entry_that_takes_over_a_guarded_one_cannot_be_claimed(club, guarded):
    name, administrator = club.unused_name(), club.visitor(club.member(roles=[Role.ADMINISTRATOR]))
    imported = club.change(lambda: members.enrol(name, make_password(None), None, is_active=True))
    number = club.outside(claiming.claim, name, NEW_PASSWORD)
    administrator.post(f"/people/{imported.id}/merge", other=guarded.name, confirmed="1")
    assert "not the number" in words(administrator.post("/people/claims", member=imported.id, code=number))
    assert club.visitor().sign_in(name).url.path == CODE


def test_turning_it_off_takes_the_password_and_a_code(club, guarded):
    code = guarded.app.next_code()
    assert "not your present" in words(
        guarded.pages.post(SETTINGS, present="a-guess", code=code, turn_off="")
    )
    assert "code is wrong" in words(guarded.pages.post(SETTINGS, present=PASSWORD, code=WRONG, turn_off=""))
    assert "turned off" in words(guarded.pages.post(SETTINGS, present=PASSWORD, code=code, turn_off=""))
    assert guarded.pages.is_signed_in
    assert club.visitor(guarded).is_signed_in


def test_the_command_line_removes_it_and_signs_the_lost_phone_out(club, mail_member):
    guarded = guard(club, mail_member("en"))
    live = Live(f"{club.url}/live/club", additional_headers=guarded.pages.cookies, origin=club.url)
    command = ("member", "remove-second-factor", guarded.name, "--data", club.folder)
    assert "password alone" in kiin(*command).stdout
    assert not guarded.pages.is_signed_in
    with pytest.raises(ConnectionClosed):
        live.until("nothing")
    guarded.mail.gets("turned off")
    assert club.visitor(guarded).is_signed_in
    again = kiin(*command, check=False)
    assert (again.returncode, "does not use" in again.stderr) == (1, True)


def test_no_secret_is_in_the_table_the_archive_the_audit_or_the_log_and_leaving_deletes_it(club):
    member = guard(club, club.member(roles=[Role.MODERATOR]))
    row = SecondFactor.objects.filter(member=member.id).values().get()
    archive = ZipFile(io.BytesIO(member.pages.get("/people/data.zip").content)).read("member.json").decode()
    shown = archive + member.pages.read("/people/audit") + member.pages.read(SETTINGS) + club.server.printed
    codes = member.app.recovery_codes
    for secret in (member.app.key, *codes, *(code.replace(" ", "") for code in codes)):
        assert secret not in shown + str(row)
    assert not any(each in shown for each in (row["salt"], *row["recovery_digests"]))
    member.pages.post(f"/people/{member.id}/leave", name=member.name)
    assert not SecondFactor.objects.filter(member=member.id).exists()
