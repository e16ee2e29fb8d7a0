from playwright.sync_api import expect

from tests.support.program import Game
from tests.support.server import eventually
from tests.support.shogi import BY_FAX, DAY, GameWithDeadline, has_piece, shogi, touch


def test_a_line_is_tried_in_private_and_its_first_move_confirmed(club, person):
    game = shogi(club).play("7g7f", "3c3d")
    rival = game.white.live(game.id)
    sente = person(club.url, phone=True, language="ja").at_board(game.black, game)
    sente.press("検討する")
    touch(sente, "8h", "2b")
    sente.press("成る")
    touch(sente, "3a", "2b", "B*", "4e", "b*", "5e")
    sente.sees("△同　銀 ▲４五角 △５五角")
    sente.press("一手戻す")
    has_piece(sente, "b*", "b")
    sente.shoot("private-board", whole=False)
    sente.page.get_by_role("button", name="先手 ２二角成りを選ぶ").dblclick()
    has_piece(sente, "2b", "+B")
    sente.has_in_view("#confirm")
    sente.shoot("shogi-confirming", whole=False)
    assert game.now["seq"] == 2
    sente.press("先手 ２二角成りと指す")
    first_heard = rival.next()
    assert (first_heard["type"], first_heard["move"]) == ("move", "8h2b+")


def test_a_chosen_move_can_be_withdrawn_and_a_move_leads_on_to_the_next_game(club, person):
    game = shogi(club)
    other = Game(game.black, club.member(), size=9)
    sente = person(club.url).at_board(game.black, game)
    touch(sente, "4i", "5h")
    sente.sees("Play ▲５八金右")
    sente.press("Cancel")
    has_piece(sente, "4i", "G")
    touch(sente, "2g", "2f")
    sente.press("Play Sente pawn 2 G to 2 F")
    assert eventually(lambda: game.now["moves"]) == ["2g2f"]
    sente.press("Next game (1)")
    sente.page.wait_for_url(f"/games/{other.id}")


def test_a_move_that_would_lose_by_repetition_is_warned_of(club, person):
    game = shogi(club, rules="postal").play(
        "7g7f", *["8b7b", "2h3h", "7b8b", "3h2h"] * 2, "8b7b", "2h3h", "7b8b"
    )
    sente = person(club.url).at_board(game.black, game)
    touch(sente, "3h", "2h")
    sente.sees("This would end the game: Gote wins: a repetition is a loss for Sente.")
    assert game.now["phase"] == "playing"


def test_go_has_the_private_board_too_and_it_outlasts_the_opponents_move(club, person):
    game = Game(club.member(), club.member(), size=9).play("A2")
    black = person(club.url).at_board(game.black, game)
    black.press("Try moves")
    black.touch("A1", 9)
    black.touch("B1", 9)
    expect(black.stone("B1")).to_have_attribute("data-kind", "black")
    expect(black.stone("A1")).to_have_count(0)
    game.play("E5")
    black.sees("A move has been played in the real game.")
    black.press("Leave")
    expect(black.stone("B1")).to_have_count(0)
    black.touch("D4", 9)
    black.touch("D4", 9)
    black.sees("Play at D4")
    assert game.now["moves"] == ["A2", "E5"]


def test_a_league_game_shows_its_deadline_an_entered_move_and_a_result_that_changes(club, person):
    game = GameWithDeadline(club, days=3).play("7g7f", "6a7b", "8h3c+", "4a4b")
    gote = person(club.url, phone=True, language="ja", width=390, height=750).at_board(game.white, game)
    gote.has_in_view(".deadline")
    game.enter("3c4b", BY_FAX)
    expect(gote.page.locator("#moves li").last).to_have_text("5▲同　馬※")
    expect(gote.page.locator(".entered")).to_contain_text("架空幹事")
    gote.shoot("league-game", whole=False)
    game.play("5a6a")
    club.server.pass_time(2 * DAY)
    gote.page.goto("/games")
    gote.shoot("my-games")
    club.server.pass_time(DAY)
    gote.page.goto(f"/games/{game.id}")
    expect(gote.page.locator("#result h2")).to_contain_text("未了")
    game.enter("G*5b")
    expect(gote.page.locator("#result h2")).to_contain_text("先手の勝ち")
    has_piece(gote, "5b", "G")
