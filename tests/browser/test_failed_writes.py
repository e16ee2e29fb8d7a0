from playwright.sync_api import expect

from tests.support.failing import refusing_writes
from tests.support.program import Game


def test_a_move_that_is_not_stored_leaves_the_board_with_the_reason_and_can_be_made_again(club, person):
    game = Game(club.member(), club.member(), size=9)
    black = person(club.url, phone=True, language="ja").at_board(game.black, game)
    black.sees("チャット")
    with refusing_writes(club, game):
        black.play("E5", 9)
        black.sees("保存できなかった")
        black.has_in_view("#refusal")
        expect(black.stone("E5")).to_have_count(0)
        black.shoot("not-stored", whole=False)
    black.play("C3", 9)
    black.sees("相手の番です")
    black.does_not_see("保存できなかった")
    assert game.now["moves"] == ["C3"]
