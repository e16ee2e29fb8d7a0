import pytest
from playwright.sync_api import expect

from tests.browser.test_shogi import marked
from tests.support.chushogi import LION_OUT, chushogi, touch
from tests.support.server import eventually
from tests.support.shogi import has_piece


def play(person, *squares):
    touch(person, *squares)
    person.page.click("#confirm")


def test_two_phones_play_a_handicap_game_with_a_set_up_a_double_capture_and_a_promotion(club, person):
    game = chushogi(club, clock="jikkuri", handicap="獅子二飛車落")
    shitate = person(club.url, phone=True, language="ja").at_board(game.black, game)
    uwate = person(club.url, phone=True, language="ja").at_board(game.white, game)
    shitate.sees("上手は、初手の前に駒を並べ替えることがあります。")
    uwate.shoot("chushogi-set-up-offered", whole=False)
    uwate.press("並べ替える")
    uwate.sees("空いたマスを")
    play(uwate, "8a", "10c")
    uwate.sees("あと4手")
    play(uwate, "3a", "4b")
    uwate.sees("あと3手")
    uwate.shoot("chushogi-set-up", whole=False)
    uwate.press("完了")
    has_piece(shitate, "10c", "g")
    eventually(lambda: game.now["moves"][-1] == "ready")
    game.play(*LION_OUT)

    has_piece(shitate, "1e", "p")
    touch(shitate, "7f")
    shitate.sees("（しし）")
    for part in ("#board", ".far .clock", ".near .clock", "#guide"):
        shitate.has_in_view(part)
    expect(shitate.page.locator("#board .framed.held")).to_have_count(1)
    shitate.shoot("chushogi-lion-lifted", whole=False)
    touch(shitate, "7e")
    assert marked(shitate, "taking") == ["6e", "8d"]
    shitate.shoot("chushogi-first-step", whole=False)
    shitate.press("やめる")
    has_piece(shitate, "7e", "p")
    touch(shitate, "7f", "7e", "6e")
    shitate.reads("#confirm", "▲７五・６五獅と指す")
    shitate.page.click("#confirm")
    has_piece(uwate, "6e", "N")
    expect(uwate.stone("7e")).to_have_count(0)

    eventually(lambda: game.now["turn"] == "white")
    game.play("1e1f", "4h4g", "1f1g", "4g4f", "1g1h", "4f4e", "2d2e")
    has_piece(shitate, "2e", "p")
    touch(shitate, "4e", "4d")
    shitate.shoot("chushogi-promotion", whole=False)
    shitate.press("成らない")
    expect(shitate.page.locator("#confirm")).to_contain_text("不成")
    shitate.press("やめる")
    touch(shitate, "4e", "4d")
    shitate.press("成る")
    shitate.page.click("#confirm")
    has_piece(uwate, "4d", "+I")
    expect(uwate.page.locator("#moves li").nth(9)).to_have_text("6▲７五・６五獅")
    uwate.shoot("chushogi-game")


def test_a_barred_lion_is_crossed_out_and_touching_it_names_the_rule(club, person):
    game = chushogi(club, clock="jikkuri").play("7j7h", "6c6e", "7h7g")
    gote = person(club.url, language="ja").at_board(game.white, game)
    touch(gote, "6e")
    assert marked(gote, "barred") == []
    touch(gote, "7e")
    gote.press("ここで止まる")
    eventually(lambda: game.now["moves"][-1] == "6e7e")
    game.play("7i7h")
    has_piece(gote, "7h", "P")
    touch(gote, "7e")
    assert marked(gote, "barred") == ["7g"]
    gote.shoot("chushogi-barred", whole=False)
    touch(gote, "7g")
    gote.sees("2マス先にいる足のある獅子を、獅子で取ることはできません。")
    touch(gote, "7e", "6e")
    gote.press("じっと")
    assert eventually(lambda: game.now["moves"][5:]) == ["7e6e7e"]


def test_by_correspondence_igui_is_tried_in_private_then_played_and_a_draw_is_agreed(club, person):
    game = chushogi(club, handicap="獅子二").play(*LION_OUT)
    shitate = person(club.url).at_board(game.black, game)
    shitate.press("Try moves")
    touch(shitate, "7f", "7e")
    shitate.press("Take and return (igui)")
    shitate.press("Choose Shitate lion 7 F takes on 7 E and returns")
    shitate.page.click("#confirm")
    assert eventually(lambda: game.now["moves"][5:]) == ["7f7e7f"]

    shitate.sees("It is your opponent's turn.")
    shitate.stone("7b").click(force=True)
    shitate.sees("Promotes to: 奔王 Free king")
    game.do(game.white, "offer_no_result")
    shitate.press("Agree to a draw")
    shitate.press("Yes, end it")
    shitate.sees("A draw by agreement.")
    shitate.page.locator("#moves button").first.click()
    has_piece(shitate, "7j", "N")
    shitate.shoot("chushogi-replay")


def test_a_handicap_is_offered_from_the_form(club, person):
    member = club.member()
    giver = person(club.url, phone=True, language="ja").sign_in(member.name)
    giver.page.goto("/challenges/new?game=chushogi")
    expect(giver.page.locator("[data-field=seat]")).to_be_hidden()
    giver.page.select_option("[name=handicap]", "獅子三奔王落")
    giver.page.check("[name=seat][value=white]")
    expect(giver.page.locator("#preview")).to_contain_text("上手")
    giver.shoot("chushogi-challenge")
    giver.page.click("#challenge button.primary")
    giver.sees("獅子三奔王落")
    giver.page.goto("/rules/federation")
    giver.sees("先獅子")
    giver.shoot("chushogi-rules", whole=False)


@pytest.mark.parametrize("clock", [{}, {"clock": "jikkuri"}])
def test_the_guide_is_read_without_scrolling_on_a_small_phone(club, person, clock):
    def shows_guide(player, stage):
        player.shoot(f"chushogi-guide-{stage}{len(clock)}", whole=False)
        for part in ("#board", "#guide", "#guide [data-show=piece-promotion]"):
            player.has_in_view(part)
        guide, board, dock = (
            player.page.locator(part).bounding_box() for part in ("#guide", "#board", "#dock")
        )
        assert max(each["y"] + each["height"] for each in (guide, board)) <= dock["y"] + 1

    game = chushogi(club, handicap="獅子二", **clock).play(*LION_OUT)
    small = {"phone": True, "language": "ja", "width": 375, "height": 667}
    shitate = person(club.url, **small).at_board(game.black, game)
    for stage, square in (("lifted", "7f"), ("second-step", "7e")):
        touch(shitate, square)
        shows_guide(shitate, stage)
    game = chushogi(club, handicap="獅子二飛車落", **clock)
    uwate = person(club.url, **small).at_board(game.white, game)
    uwate.press("並べ替える")
    if not clock:
        uwate.page.click("#confirm")
    uwate.sees("空いたマスを")
    touch(uwate, "8a")
    shows_guide(uwate, "set-up")
