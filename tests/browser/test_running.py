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

        game = Game(own.ann, own.ben, size=9, clock="jikkuri")
        ann.at_board(own.ann, game)
        assert own.stop() == 0
        expect(ann.page.locator("[data-when=offline]")).to_be_visible()
        own.start()
        expect(ann.page.locator("[data-when=offline]")).to_be_hidden()
        game.play("E5")
        expect(ann.stone("E5")).to_be_visible()
