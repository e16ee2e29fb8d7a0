"""A move is drawn before the server has answered."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import chushogi, shogi
from tests.support.program import Game

# What the board holds in the first frame after each click.
_WATCH = """addEventListener("click", () => requestAnimationFrame(() => {
  const pieces = [...document.querySelectorAll("#board use[data-point]:not(.ghost)")];
  window.nextFrame = Object.fromEntries(pieces.map(({ dataset }) => [dataset.point, dataset.kind]));
}), true)"""


def capture_in_go(black):
    black.touch("F5", 9)


def promote_in_shogi(sente):
    shogi.touch(sente, "8h", "2b")
    sente.press("Promote")


def take_two_with_the_lion(shitate):
    chushogi.touch(shitate, "7f", "7e", "6e")


@pytest.mark.parametrize(
    ("terms", "moves", "make", "before", "after"),
    [
        (
            {"size": 9},
            ("D5", "E5", "E6", "A1", "E4", "A2"),
            capture_in_go,
            {"F5": None, "E5": "white"},
            {"F5": "black", "E5": None},
        ),
        (
            {"game": "shogi"},
            ("7g7f", "3c3d"),
            promote_in_shogi,
            {"8h": "B", "2b": "b", "B*": None},
            {"8h": None, "2b": "+B", "B*": "B"},
        ),
        (
            {"game": "chushogi", "handicap": "獅子二"},
            chushogi.LION_OUT,
            take_two_with_the_lion,
            {"7f": "N", "7e": "p", "6e": "p"},
            {"7f": None, "7e": None, "6e": "N"},
        ),
    ],
    ids=["go", "shogi", "chushogi"],
)
def test_a_move_shows_in_the_next_frame_and_is_taken_back_if_refused(
    club, person, terms, moves, make, before, after
):
    game = Game(club.member(), club.member(), clock="jikkuri", **terms).play(*moves)
    black, held = person(club.url), []

    def hold_back(line):
        server = line.connect_to_server()
        line.on_message(lambda text: held.append((server, text)) if "move" in text else server.send(text))

    black.page.route_web_socket("**/live/games/*", hold_back)
    black.page.add_init_script(_WATCH)
    black.at_board(game.black, game).sees("Chat")
    make(black)
    black.sees("It is your opponent's turn.")
    drawn = black.page.evaluate("new Promise((done) => requestAnimationFrame(() => done(nextFrame)))")
    assert {point: drawn.get(point) for point in after} == after
    assert game.now["moves"] == list(moves)

    [(server, text)] = held
    server.send(json.dumps(json.loads(text) | {"seq": 0}))
    expect(black.page.get_by_role("alert")).to_contain_text("moved on")
    black.sees("It is your turn.")
    kinds = {point: black.stone(point).evaluate_all("(all) => all[0]?.dataset.kind") for point in before}
    assert kinds == before
