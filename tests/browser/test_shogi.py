import pytest
from playwright.sync_api import expect

from tests.support.server import eventually
from tests.support.shogi import ENTERED, has_piece, place_of, shogi, touch

BISHOPS_FACING = ("7g7f", "3c3d")


def marked(person, style):
    return sorted(
        person.page.eval_on_selector_all(f"#board .{style}", "all => all.map(m => m.dataset.point)")
    )


def test_two_phones_play_to_mate_with_a_promotion_and_a_drop(club, person):
    game = shogi(club, clock="jikkuri")
    sente = person(club.url, phone=True, language="ja").at_board(game.black, game)
    gote = person(club.url, phone=True, language="ja", width=390, height=750).at_board(game.white, game)
    touch(sente, "7g", "7f")
    touch(gote, "6a", "7b")
    touch(sente, "8h")
    assert marked(sente, "target") == ["3c", "4d", "5e", "6f", "7g"]
    for part in ("#board", ".far .clock", ".near .clock"):
        sente.has_in_view(part)
    sente.shoot("shogi-lifted", whole=False)
    touch(sente, "3c")
    sente.shoot("shogi-promotion", whole=False)
    sente.press("成る")
    gote.sees("王手！")
    assert (marked(gote, "check"), marked(gote, "last"), marked(gote, "origin")) == (["5a"], ["3c"], ["8h"])
    gote.shoot("shogi-check", whole=False)
    touch(gote, "4a", "4b")
    touch(sente, "3c", "4b")
    touch(gote, "5a", "6a")
    touch(sente, "G*", "5b")
    gote.sees("先手の勝ち")
    assert game.now["moves"] == ["7g7f", "6a7b", "8h3c+", "4a4b", "3c4b", "5a6a", "G*5b"]
    expect(gote.page.locator("#moves li")).to_have_text(
        ["1▲７六歩", "2△７二金", "3▲３三角成", "4△４二金", "5▲同　馬", "6△６一玉", "7▲５二金"]
    )
    gote.shoot("shogi-mated")


def test_a_promotion_can_be_taken_back_and_is_not_asked_when_forced(club, person):
    game = shogi(club, clock="jikkuri", sfen="k8/4P4/9/8S/9/9/9/9/4K4 b - 1")
    sente = person(club.url).at_board(game.black, game)
    touch(sente, "1d", "1c")
    sente.press("Cancel")
    expect(sente.page.locator("#board .lifted")).to_have_count(0)
    touch(sente, "5b", "5a")
    assert eventually(lambda: game.now["moves"]) == ["5b5a+"]


def test_a_second_pawn_on_a_file_is_refused_in_the_players_own_notation(club, person):
    game = shogi(club, sfen="4k4/9/9/9/9/9/4P4/9/4K4 b P 1")
    sente = person(club.url, phone=True, language="ja").at_board(game.black, game)
    touch(sente, "P*", "5e")
    expect(sente.page.locator("#refusal")).to_contain_text("５五歩")
    sente.sees("二歩")
    expect(sente.stone("5e")).to_have_count(0)
    sente.page.tap("#refusal")
    sente.does_not_see("二歩")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 750), (844, 390)])
def test_the_board_and_both_hands_fit_a_phone_held_either_way(club, person, width, height):
    game = shogi(club, clock="jikkuri")
    sente = person(club.url, phone=True, language="ja", width=width, height=height).at_board(game.black, game)
    for part in ("#board", ".far .clock", ".near .clock"):
        sente.has_in_view(part)
    sente.shoot(f"shogi-{width}-wide", whole=False)


def test_the_mouse_drags_a_piece(club, person):
    game = shogi(club, clock="jikkuri").play(*BISHOPS_FACING, "8h2b+", "3a2b", "B*6f", "2b3c")
    sente = person(club.url, language="ja").at_board(game.black, game)
    sente.page.mouse.move(*place_of(sente, "2g"))
    sente.page.mouse.down()
    sente.page.mouse.move(*place_of(sente, "2f"), steps=4)
    sente.page.mouse.up()
    assert eventually(lambda: game.now["moves"][6:]) == ["2g2f"]
    sente.shoot("shogi-playing", whole=False)


def test_a_spectator_follows_turns_the_board_and_replays_from_the_list(club, person):
    game = shogi(club).play(*BISHOPS_FACING)
    watcher = person(club.url).at_board(club.member(), game)
    game.play("8h2b+")
    has_piece(watcher, "2b", "+B")
    watcher.press("Turn the board")
    expect(watcher.stone("5a")).to_have_attribute("y", "8")
    expect(watcher.page.locator(".near")).to_contain_text(game.white.name)
    watcher.page.locator("#moves button").first.click()
    has_piece(watcher, "3c", "p")
    expect(watcher.stone("B*")).to_have_count(0)
    game.play("3a2b")
    expect(watcher.page.locator("#moves li")).to_have_count(4)
    has_piece(watcher, "3c", "p")
    watcher.press("To the present")
    has_piece(watcher, "b*", "b")
    watcher.does_not_see("Chat")


def test_an_entered_king_shows_its_count_and_declares(club, person):
    game = shogi(club, clock="jikkuri", sfen=ENTERED)
    sente = person(club.url, phone=True, language="ja").at_board(game.black, game)
    sente.sees("現在28点、敵陣に10枚。宣言には28点と10枚が必要です。")
    sente.shoot("shogi-declaring")
    sente.press("入玉宣言")
    sente.press("宣言する")
    assert eventually(lambda: game.now["result"])["code"] == "declared_win"


def test_the_challenge_form_names_an_impossible_position_and_offers_a_handicap(club, person):
    giver, taker = club.member(), club.member()
    asker = person(club.url, phone=True, language="ja").sign_in(giver.name, "/challenges/new")
    asker.page.fill("[name=opponent]", taker.name)
    asker.page.keyboard.press("Tab")
    asker.press("将棋")
    asker.page.select_option("[name=handicap]", "position")
    asker.page.fill("[name=sfen]", "4k4/9/9/9/9/9/9/9/9 b - 1")
    asker.page.keyboard.press("Tab")
    expect(asker.page.locator("#preview")).to_contain_text("先手の玉")
    asker.page.fill("[name=sfen]", ENTERED)
    asker.page.keyboard.press("Tab")
    expect(asker.page.locator("#preview .diagram")).to_be_visible()
    asker.shoot("shogi-challenge")
    asker.page.select_option("[name=handicap]", "bishop")
    asker.page.get_by_label("上手（駒を落とす）").check()
    asker.page.click("main button.primary")
    asker.page.wait_for_url("/")
    [challenge] = taker.get("/challenges")
    assert (challenge["opponent"], challenge["colour"]) == (taker.name, "white")
    assert challenge["setup"] == {"handicap": "bishop"}
