import pytest
from playwright.sync_api import expect

from tests.support.mail_servers import MailServers
from tests.support.own_club import OwnClub
from tests.support.program import Game
from tests.support.server import eventually

pytestmark = pytest.mark.thorough


def test_an_officer_is_led_to_a_remedy_and_an_open_board_outlives_a_restart(tmp_path, person):
    with OwnClub(tmp_path, KIIN_LOW_DISK_MB="1000000000") as own:
        own.crown_ann()
        for phone in (True, False):
            ann = person(own.url, phone=phone, language="ja").sign_in("ann")
            ann.sees("サーバーのディスクの空きが少なくなっています。")
            ann.shoot("warning-lobby")
            ann.press("対処のしかた")
            ann.sees("ディスクを増やしてください")
            ann.shoot("warning-office")

        on_a_phone = person(own.url, phone=True, language="ja").sign_in("ann", "/games")
        own.ben.challenge(own.ann).raise_for_status()
        for banner in ("#troubles", "[data-challenge]"):
            on_a_phone.has_in_view(banner)
        on_a_phone.shoot("banners", whole=False)
        on_a_phone.page.goto("/challenges/new")
        expect(on_a_phone.page.locator("[data-challenge]")).to_be_attached()
        expect(on_a_phone.page.locator("#troubles:visible, [data-challenge]:visible")).to_have_count(0)
        on_a_phone.page.goto("/mail")
        on_a_phone.page.locator("main button.primary").first.click()
        on_a_phone.has_in_view("main > [role=status]:first-child")

        game = Game(own.ann, own.ben, size=9, clock="jikkuri")
        ann.at_board(own.ann, game)
        assert own.stop() == 0
        expect(ann.page.locator("[data-when=offline]")).to_be_visible()
        own.start()
        expect(ann.page.locator("[data-when=offline]")).to_be_hidden()
        game.play("E5")
        expect(ann.stone("E5")).to_be_visible()


def test_a_form_on_a_phone_does_not_hide_that_mail_is_not_going_out(tmp_path, person):
    with MailServers() as servers, OwnClub(tmp_path, **servers.settings) as own:
        officer = own.crown_ann()
        servers.stop_smtp()
        Game(own.ann, own.ben)
        eventually(lambda: own.server.pass_time(100) or "mail cannot be sent" in officer.read("/games"))
        ann = person(own.url, phone=True, language="ja").sign_in("ann", "/challenges/new")
        ann.has_in_view("#troubles")


def test_a_new_club_says_that_a_past_day_is_empty_and_that_a_circular_is_not_mailed(tmp_path, person):
    with OwnClub(tmp_path) as own:
        own.crown_ann().post("/office/members/1", roles=["administrator", "secretary"])
        ann = person(own.url, phone=True, language="ja").sign_in("ann", "/mail/circulars")
        ann.sees("メールは送信されません")
        for path, held in (("/ranking", "点数"), ("/ranks", "段級位")):
            ann.page.goto(f"{path}?day=2020-01-01")
            ann.sees(f"この日には、{held}のある会員はいませんでした。")
