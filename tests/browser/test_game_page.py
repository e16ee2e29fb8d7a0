"""The game page's weight, its tab, and how it holds when it is zoomed, dark or without motion."""

import re

import pytest
from playwright.sync_api import expect

from tests.conduct.test_blocks import block
from tests.support import chushogi, shogi
from tests.support.accessibility import faults_in_both_schemes
from tests.support.listener import Listener
from tests.support.program import WALLS, Game

MOST_BYTES = 150_000
GAMES = ("go", "shogi", "chushogi")
_FILES = """performance.getEntriesByType("resource").filter(({ name }) => name.includes("/static/"))
  .map((file) => [
    new URL(file.name).pathname, file.transferSize, file.encodedBodySize, file.decodedBodySize])"""
# 1280 × 800 at 200%, the same at 400%, and a narrow phone.
_WINDOWS = ((640, 400), (320, 200), (320, 568))


@pytest.mark.parametrize("name", GAMES)
def test_the_page_is_light_names_all_its_files_at_once_and_fetches_none_again(club, person, name):
    game = Game(club.member(), club.member(), game=name)
    black = person(club.url).at_board(game.black, game)
    files, named = black.page.evaluate(_FILES), club.visitor(game.black).get(f"/games/{game.id}").text
    assert 20_000 < sum(sent for _, _, sent, _ in files) < MOST_BYTES
    assert [path for path, _, sent, size in files if size > 1000 and sent > 0.75 * size] == []
    assert [path for path, *_ in files if path not in named] == []
    black.page.goto(black.page.url + "?again")
    assert [path for path, fetched, *_ in black.page.evaluate(_FILES) if fetched] == []


def test_the_tab_shows_whose_turn_it_is(club, person):
    game = Game(club.member(), club.member(), size=9)
    page = person(club.url, language="ja").at_board(game.black, game).page
    icon = page.locator("link[rel=icon]")
    expect(page).to_have_title(re.compile(f"^● あなたの番 \\| {game.black.name}"))
    expect(icon).to_have_attribute("href", re.compile("mark-turn.svg$"))
    game.play("E5")
    expect(page).to_have_title(re.compile("^相手の番"))
    expect(icon).to_have_attribute("href", re.compile("mark.svg$"))
    game.do(game.white, "resign")
    expect(page).to_have_title(re.compile(f"^{game.black.name}"))


@pytest.mark.parametrize("name", GAMES)
def test_in_a_zoomed_window_nothing_sticks_out_and_the_dock_never_hides_the_focus(club, person, name):
    game = Game(club.member(), club.member(), game=name, clock="jikkuri")
    black = person(club.url, language="ja").at_board(game.black, game)
    listener = Listener(black)
    for width, height in _WINDOWS:
        black.page.set_viewport_size({"width": width, "height": height})
        for key in ("ArrowUp", "ArrowDown"):
            listener.keys(*[key] * 19)
            black.has_in_view(":focus")
        black.shoot(f"{name}-zoomed-{width}-{height}", whole=False)
        listener.keys("m")
        black.has_in_view(":focus")
        listener.tab_to("textbox", "メッセージ")
        black.has_in_view(":focus")
        listener.tab_to("gridcell", key="Shift+Tab")


@pytest.mark.parametrize("name", GAMES)
def test_on_a_phone_at_200_percent_the_dock_keeps_its_buttons_and_leaves_the_board_room(club, person, name):
    game = Game(club.member(), club.member(), game=name, clock="correspondence")
    black = person(club.url, language="ja").at_board(game.black, game)
    black.page.set_viewport_size({"width": 195, "height": 380})
    black.has_in_view("#dock [data-trial=open]")
    assert black.page.locator("#dock").bounding_box()["height"] < 380 / 3
    black.shoot(f"{name}-phone-zoomed", whole=False)


def test_a_menu_of_two_rows_stays_in_view_above_the_whole_board(club, person):
    game = Game(club.member(roles=["go_officer"]), club.member())
    officer = person(club.url).at_board(game.black, game)
    for part in (".masthead", "#board"):
        officer.has_in_view(part)


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", 1), ("reduce", 0)])
def test_the_opponents_piece_slides_unless_motion_is_reduced(club, person, motion, slides):
    game = shogi.shogi(club)
    gote = person(club.url)
    gote.page.emulate_media(reduced_motion=motion)
    gote.page.add_init_script("window.slides = 0; Element.prototype.animate = () => slides++")
    gote.at_board(game.white, game)
    game.play("7g7f")
    shogi.has_piece(gote, "7f", "P")
    assert gote.page.evaluate("slides") == slides


def test_players_who_have_blocked_each_other_are_offered_no_field_for_messages(club, person):
    game = Game(club.member(), club.member(), size=9)
    black = person(club.url, phone=True).at_board(game.black, game)
    block(club, game.white, game.black)
    field = black.page.get_by_role("textbox", name="Message")
    field.fill("Good luck.")
    black.press("Send")
    black.has_in_view("#refusal")
    expect(field).to_have_value("Good luck.")
    black.page.reload()
    black.sees("Messages cannot be exchanged in this game.")
    black.touch("E5", 9)
    black.sees("Play at E5")
    expect(black.page.get_by_role("textbox")).to_have_count(0)


@pytest.mark.thorough
def test_axe_finds_no_fault_in_any_state_of_a_game(club, person):
    player, faults = club.member(), {}
    black = person(club.url, phone=True, language="ja").sign_in(player.name)

    def sit(game):
        black.page.goto(f"/games/{game.id}")
        black.sees("チャット")
        return game

    def look(state):
        faults[state] = faults_in_both_schemes(black.page)
        for name, media in ("dark", {"color_scheme": "dark"}), ("forced", {"forced_colors": "active"}):
            black.page.emulate_media(**media)
            black.shoot(f"{state}-{name}")
        black.page.emulate_media(color_scheme="light", forced_colors="none")

    go = sit(Game(player, club.member(), size=9, clock="jikkuri").play(*WALLS[:-2]))
    black.page.click("#by-keys summary")
    look("go-playing")
    go.play("pass", "pass")
    black.sees("黒が3目半多い")
    look("go-counting")
    go.do(go.white, "resign")
    black.sees("棋譜を並べる")
    look("go-finished")
    sit(Game(player, club.member(), game="shogi").play("7g7f", "3c3d"))
    shogi.touch(black, "8h", "2b")
    look("shogi-promotion")
    black.press("成る")
    look("shogi-confirming")
    lion = sit(Game(player, club.member(), game="chushogi", handicap="獅子二").play(*chushogi.LION_OUT))
    chushogi.touch(black, "7f", "7e")
    look("chushogi-mid-move")
    lion.do(lion.white, "resign")
    black.press("棋譜を並べる")
    black.press("一手進む")
    look("chushogi-viewer")
    assert faults == {state: [] for state in faults}
