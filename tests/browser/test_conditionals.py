from playwright.sync_api import expect

from tests.support.program import Game
from tests.support.server import eventually
from tests.support.shogi import has_piece, shogi, touch

PUSHED = ("2g2f", "8c8d", "2f2e", "8d8e", "2e2d")


def save(person):
    person.press("条件手にする")
    person.press("保存する")


def lists(person, *lines):
    expect(person.page.locator("#saved-lines .line").filter(visible=True)).to_have_text(list(lines))


def test_lines_are_played_on_the_private_board_saved_deleted_and_followed(club, person):
    game = shogi(club).play(*PUSHED)
    sente = person(club.url, phone=True, language="ja").at_board(game.black, game)
    sente.shoot("conditionals-waiting", whole=False)
    sente.press("条件手を入れる")
    sente.sees("まず、予想する相手の手をどうぞ。")
    touch(sente, "2c", "2d")
    sente.sees("次に、あなたの応手をどうぞ。")
    sente.does_not_see("条件手にする")
    sente.shoot("conditionals-answering", whole=False)
    touch(sente, "2h", "2d", "p*", "2c", "2d", "2f")
    sente.press("条件手にする")
    sente.shoot("conditionals-saving", whole=False)
    sente.press("保存する")
    chain = "△同　歩なら▲同　飛△２三歩なら▲２六飛"
    lists(sente, chain)
    has_piece(sente, "2h", "R")

    sente.press("条件手を入れる")
    touch(sente, "3c", "3d", "7g", "7f")
    save(sente)
    lists(sente, chain, "△３四歩なら▲７六歩")
    sente.has_in_view("#saved-lines")
    sente.shoot("conditionals-saved", whole=False)
    sente.page.get_by_role("button", name="削除").last.click()
    lists(sente, chain)

    game.play("2c2d")
    lists(sente, "△２三歩なら▲２六飛")
    has_piece(sente, "2d", "R")
    game.play("4a3b")
    sente.does_not_see("条件手")


def test_a_go_line_may_pass_be_continued_but_not_be_contradicted(club, person):
    game = Game(club.member(), club.member(), size=9).play("E5")
    black = person(club.url, phone=True, language="ja").at_board(game.black, game)

    def prepare(*points):
        black.press("条件手を入れる")
        black.press("パス")
        for point in points:
            black.touch(point, 9)

    prepare("C3")
    black.shoot("conditionals-go", whole=False)
    save(black)
    lists(black, "パスなら3の七")
    prepare("C3", "G7", "G3")
    save(black)
    lists(black, "パスなら3の七7の三なら7の七")
    prepare("C7")
    save(black)
    expect(black.page.locator("#refusal")).to_be_visible()
    black.shoot("conditionals-refused", whole=False)
    # The browser logs the refusal's status.
    assert ["422" in error for error in black.errors] == [True]
    black.errors.clear()
    assert game.play("pass").now["moves"] == ["E5", "pass", "C3"]


def test_a_pass_tried_in_private_can_be_confirmed(club, person):
    game = Game(club.member(), club.member(), size=9)
    black = person(club.url).at_board(game.black, game)
    for name in ("Try moves", "Pass", "Choose Pass", "Yes, pass"):
        black.press(name)
    assert eventually(lambda: game.now["moves"]) == ["pass"]


def test_a_greeting_goes_just_before_its_move_and_chat_keeps_its_lines(club, person):
    game = shogi(club)
    game.do(game.white, "chat", text="拝啓\n<b>寒い</b>ですね")
    rival = game.white.live(game.id)
    sente = person(club.url, phone=True, language="ja").at_board(game.black, game)
    sente.sees("寒い")
    assert sente.page.locator("#chat li").inner_text().endswith("拝啓\n<b>寒い</b>ですね")
    touch(sente, "7g", "7f")
    sente.has_in_view("#greeting")
    sente.shoot("greeting", whole=False)
    sente.page.fill("#greeting", "よろしくお願いします。")
    sente.press("先手 ７六歩と指す")
    assert (rival.next()["text"], rival.next()["move"]) == ("よろしくお願いします。", "7g7f")
    game.play("3c3d")
    touch(sente, "2g", "2f")
    sente.press("先手 ２六歩と指す")
    assert (rival.next()["move"], rival.next()["move"]) == ("3c3d", "2g2f")
