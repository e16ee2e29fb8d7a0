import re

from playwright.sync_api import expect

from tests.support.program import WALLS, Game
from tests.support.server import eventually

KO = ("D5", "E5", "E6", "F6", "E4", "F4", "A1", "G5", "F5")
_COUNT_TONES = """
  window.tones = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...when) { window.tones++; start.apply(this, when); };
"""


def test_a_ko_is_refused_with_its_reason_and_the_keyboard_can_play_elsewhere(club, person):
    game = Game(club.member(), club.member(), size=9).play(*KO)
    white = person(club.url).at_board(game.white, game)
    white.touch("E5", 9)
    white.sees("E5 retakes the ko at once")
    expect(white.stone("E5")).to_have_count(0)
    for key in ("ArrowUp", "ArrowLeft", "ArrowLeft", "Enter", "Enter"):
        white.page.keyboard.press(key)
    assert eventually(lambda: game.now["moves"][len(KO) :]) == ["C6"]


def test_a_japanese_reader_sees_each_point_as_the_coordinates_give_it(club, person):
    game = Game(club.member(), club.member(), size=9).play(*KO)
    white = person(club.url, language="ja").at_board(game.white, game)
    expect(white.page.locator("#board .coordinate")).to_have_text(list("123456789一二三四五六七八九"))
    white.reads(".last-move [data-show=last]", "6の五")
    white.touch("E5", 9)
    expect(white.page.locator("#refusal")).to_contain_text("5の五")
    white.touch("C6", 9)
    expect(white.page.locator("#confirm")).to_contain_text("3の四")


def test_the_clock_ticks_into_the_reserves_with_a_sound_that_can_be_turned_off(club, person):
    game = Game(club.member(), club.member(), clock="hayago")
    black = person(club.url)
    black.page.add_init_script(_COUNT_TONES)
    black.at_board(game.black, game).page.get_by_label("Message").click()
    clock = black.page.locator("[data-side=black] .clock")
    club.server.pass_time(game.now["clocks"]["black"]["to_move"] - 604)
    game.do(game.white, "offer_no_result")
    expect(clock).to_have_class(re.compile("short"))
    expect(clock).to_have_text(re.compile(r"0:5\d\s*Reserve · 9 in reserve"), use_inner_text=True)
    assert black.page.evaluate("tones") > 0

    black.page.get_by_label("Sound").uncheck()
    black.page.reload()
    expect(black.page.get_by_label("Sound")).not_to_be_checked()
    black.play("Q16")
    black.sees("It is your opponent's turn.")
    assert black.page.evaluate("tones") == 0


def test_a_dropped_connection_comes_back_and_catches_up(club, person):
    game = Game(club.member(), club.member(), size=9)
    white, lines = person(club.url), []
    white.page.route_web_socket(
        "**/live/games/*", lambda line: lines.append((line, line.connect_to_server()))
    )
    white.at_board(game.white, game).sees("Chat")
    for end in lines[0]:
        end.close()
    game.play("E5")
    expect(white.stone("E5")).to_be_visible()
    white.does_not_see("The connection is lost")
    white.play("D5", 9)
    white.sees("It is your opponent's turn.")
    assert (len(lines), eventually(lambda: game.now["moves"][1:])) == (2, ["D5"])


def test_the_waiting_player_sees_the_three_minutes_run_out_and_claims(club, person):
    game = Game(club.member(), club.member(), clock="jikkuri").play("Q16", "D4")
    black = person(club.url, phone=True, language="ja").at_board(game.black, game)
    game.white.live(game.id).close()
    black.sees("時計を止めています")
    black.shoot("opponent-away")
    club.server.pass_time(175)
    black.page.reload()
    black.press("勝ちを宣言する")
    black.sees("黒の勝ち（白が時間内に復帰せず、勝利宣言）")


def test_no_result_is_offered_declined_and_agreed(club, person):
    game = Game(club.member(), club.member()).play("Q16", "D4")
    black = person(club.url).at_board(game.black, game)
    black.sees("Chat")
    black.press("Offer no result")
    black.press("Yes, offer it")
    black.sees("You have offered no result.")
    game.do(game.white, "decline_no_result")
    black.does_not_see("You have offered no result.")
    game.do(game.white, "offer_no_result")
    black.press("Agree to no result")
    black.press("Yes, end it")
    black.sees("No result, by agreement.")


def test_players_resume_then_refer_and_an_officer_settles(club, person):
    game = Game(club.member(), club.member(), size=9).play(*WALLS)
    game.do(game.black, "chat", text="G7 is dead, surely.")
    white = person(club.url).at_board(game.white, game)
    judge = person(club.url, phone=True).at_board(club.member(roles=["go_officer"]), game)
    white.press("Resume play")
    white.press("Yes, resume")
    judge.sees("Black to play.")
    judge.does_not_see("G7 is dead, surely.")
    game.play("pass", "pass")
    white.sees("Black leads by 3.5")
    white.touch("G7", 9)
    white.sees("White leads by 33.5")
    white.press("We disagree: ask an officer")
    white.press("Yes, ask an officer")

    judge.sees("G7 is dead, surely.")
    judge.touch("G7", 9)
    judge.sees("Black leads by 3.5")
    judge.page.get_by_label("The reason for your decision").fill("One stone cannot make two eyes.")
    judge.shoot("settling")
    judge.press("Settle on this count")
    judge.press("Yes, settle it")
    white.sees("Black wins by 3.5 points.")
    white.sees("One stone cannot make two eyes.")


def test_a_finished_game_replays_and_downloads(club, person):
    game = Game(club.member(), club.member(), size=9).play(*KO)
    game.do(game.white, "resign")
    reader = person(club.url).at_board(club.member(), game)
    reader.press("Previous move")
    expect(reader.stone("E5")).to_have_attribute("data-kind", "white")
    reader.press("First position")
    expect(reader.page.locator("#board use[data-point]")).to_have_count(0)
    reader.page.keyboard.press("ArrowRight")
    reader.reads(".last-move", "Move 1: Black D5")
    reader.press("Last position")
    expect(reader.page.locator("#board use[data-point]")).to_have_count(len(KO) - 1)
    with reader.page.expect_download() as download:
        reader.press("Download SGF")
    assert "RE[B+R]" in download.value.path().read_text(encoding="utf-8")


def test_a_free_game_is_offered_on_any_terms_and_its_taker_calls_the_challenger_to_the_board(club, person):
    challenger, taker = club.member(2000), club.member()
    page = (offering := person(club.url, phone=True).sign_in(challenger.name, "/challenges/new")).page
    for choice in ("Free game", "13×13", "Choose the time"):
        page.get_by_label(choice).check()
    for field, value in {"Main time": "45", "Reserves": "3", "Handicap": "5", "Komi": "-4"}.items():
        page.get_by_label(field, exact=True).select_option(value)
    offering.sees("5 stones, reverse komi 4")
    offering.shoot("free-challenge")
    offering.press("Send the challenge")
    offering.press("Ranking")
    [challenge] = taker.get("/challenges")
    started = taker.http.post(f"/challenges/{challenge['id']}/accept").json()
    assert started["clock"] == {"main": 2700, "byoyomi": 30, "reserves": 3}
    offering.press("Open the board")
    expect(page.locator("#board use[data-kind=black]")).to_have_count(5)
