from playwright.sync_api import expect

from tests.support.program import WALLS, Game


def test_one_tap_from_each_player_ends_the_game(club, person):
    game = Game(club.member(), club.member(), size=9).play(*WALLS[:-1])
    black = person(club.url, phone=True, language="ja").at_board(game.black, game)
    white = person(club.url).at_board(game.white, game)
    game.play("pass")
    expect(black.stone("G7")).to_have_class("dead")
    black.sees("黒が3目半多い")
    black.has_in_view("#accept")
    black.shoot("proposal")
    black.press("終了案に同意する")
    white.sees("Your opponent has accepted this count.")
    white.press("Accept the count")
    expect(black.page.locator("#result")).to_contain_text("黒の3目半勝ち")


def test_an_open_border_and_a_weak_point_are_shown_before_accepting(club, person):
    game = Game(club.member(), club.member(), size=9)
    black_stones = ["E9", "E8", "E7", "E6", "E5", "E4", "F4", "F3", "G3", "G2", "F2", "E1"]
    white_stones = ["D8", "D7", "D6", "D5", "D4", "D3", "E3", "E2", "D2", "C1", "C2", "pass"]
    game.play(*(move for pair in zip(black_stones, white_stones, strict=True) for move in pair), "pass")
    black = person(club.url, phone=True, language="ja").at_board(game.black, game)
    expect(black.page.locator("#board .open-border[data-point=D9]")).to_be_visible()
    expect(black.page.locator("#board .weak-point")).to_have_attribute("data-point", "F1")
    black.sees("×の境界が開いています。")
    black.sees("ダメを詰めると 6の九 に手入れが必要です。")
    black.has_in_view("#accept")
    black.shoot("loose-ends", whole=False)
