import pytest
from playwright.sync_api import expect

from tests.support.own_club import OwnClub
from tests.support.program import Game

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
