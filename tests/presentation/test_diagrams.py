import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from unicodedata import east_asian_width

import pytest
from PIL import Image

from kiin.presentation.diagrams import picture, picture_text, text_diagram
from kiin.presentation.diagrams.materials import ORANGE, RED
from kiin.referee.commands import Mark
from tests.support.refereed import Game, Shogi, counting

EXCHANGE = "7g7f 3c3d 8h2b+ 3a2b"
# Sente holds every piece but the kings.
FULL_HAND = "4k4/9/9/9/9/9/9/9/4K4 b 2R2B4G4S4N4L18P 1"


def at_random(game, moves):
    chance = Random(3)
    for _ in range(moves):
        game.play(chance.choice(sorted(set(game.state.position.legal_moves()) - {"pass"})))
    return game


def marked():
    return counting().do(Mark("black", ("B2", "B3")))


def colours(state, near, box=None):
    image = Image.open(io.BytesIO(picture(state, near, "ja"))).convert("RGB").crop(box)
    return {colour for _, colour in image.getcolors()}


GAMES = {
    "shogi": lambda: at_random(Shogi(), 120),
    "handicap": lambda: Shogi(handicap="two-piece"),
    "full hand": lambda: Shogi(sfen=FULL_HAND),
    "counting": marked,
    "13": lambda: at_random(Game(size=13), 60),
    "19": lambda: at_random(Game(size=19), 250),
}


def test_shogi_is_written_from_the_near_side_with_the_far_pieces_marked():
    assert text_diagram(Shogi().play(EXCHANGE).state, "white", "ja").split("\n") == [
        "先手の持駒：角",
        "　１　２　３　４　５　６　７　８　９",
        "ｖ香ｖ桂ｖ銀ｖ金ｖ玉ｖ金ｖ銀ｖ桂ｖ香｜九",
        "　・ｖ飛　・　・　・　・　・　・　・｜八",
        "ｖ歩ｖ歩ｖ歩ｖ歩ｖ歩ｖ歩　・ｖ歩ｖ歩｜七",
        "　・　・　・　・　・　・ｖ歩　・　・｜六",
        "　・　・　・　・　・　・　・　・　・｜五",
        "　・　・　歩　・　・　・　・　・　・｜四",
        "　歩　歩　・　歩　歩　歩　歩　歩　歩｜三",
        "　・　銀　・　・　・　・　・　飛　・｜二",
        "　香　桂　・　金　玉　金　銀　桂　香｜一",
        "後手の持駒：角",
        "ｖ印は先手の駒",
        "４手目　後手　２二同銀まで",
    ]


def test_go_is_written_with_its_dead_stones():
    assert text_diagram(marked().state, "black", "en").split("\n") == [
        "White's prisoners: 0",
        "ＡＢＣＤＥＦＧＨＪ",
        "・・・・黒〇・・・９",
        "・・・・黒〇・・・８",
        "・・＋・黒〇＋・・７",
        "・・・・黒〇・・・６",
        "・・・・黒〇・・・５",
        "・・・・黒〇・・・４",
        "・ｏ＋・黒〇＋・・３",
        "・ｏ・・黒〇・・・２",
        "・・・・黒〇・・・１",
        "Black's prisoners: 0",
        "黒 is a black stone, 〇 a white one",
        "ｘ is a dead black stone, ｏ a dead white one",
        "Move 24: White pass",
    ]


@pytest.mark.parametrize("name", GAMES)
def test_japanese_text_is_narrow_all_full_width_and_fit_for_old_mail_programs(name):
    text = text_diagram(GAMES[name]().state, "black", "ja")
    assert {east_asian_width(letter) for letter in text.replace("\n", "")} <= {"W", "F"}
    assert text.encode("iso2022_jp").decode("iso2022_jp") == text
    assert max(map(len, text.split("\n"))) <= 21


@pytest.mark.parametrize("name", GAMES)
def test_a_picture_is_a_small_png(name):
    png = picture(GAMES[name]().state, "white", "ja")
    image = Image.open(io.BytesIO(png))
    assert image.format == "PNG"
    assert 700 <= image.width <= 720
    assert len(png) < 45_000


def test_a_picture_marks_the_last_move_where_the_near_side_sees_it():
    state, lower_left = Shogi().play("7g7f").state, (0, 460, 360, 860)
    assert ORANGE in colours(state, "black", lower_left)
    assert ORANGE not in colours(state, "white", lower_left)


def test_a_picture_crosses_out_dead_stones():
    assert RED in colours(marked().state, "black")
    assert RED not in colours(counting().state, "black")


def test_threads_draw_what_one_thread_does():
    states = [make().state for make in GAMES.values()] * 3
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(lambda state: picture(state, "black", "ja"), states))
    assert together == [picture(state, "black", "ja") for state in states]


def test_the_text_alternative_has_the_last_move_what_is_held_and_the_turn():
    assert picture_text(Shogi().play(EXCHANGE).state, "ja") == (
        "盤面図。4手目　後手　２二同銀まで。先手の持駒：角。後手の持駒：角。先手の手番。"
    )
    assert picture_text(Game().play("A2 A1 B1").state, "en") == (
        "The board. Move 3: Black B1. Black's prisoners: 1. White's prisoners: 0. White to move."
    )


def test_pillow_is_not_loaded_until_a_picture_is_drawn():
    code = "import sys, kiin.presentation.diagrams; print('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
