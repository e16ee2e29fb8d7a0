"""Black hunts the white stone in lower case. `!` is the move that saves it."""

import pytest

from kiin.games.go.capture import can_be_caught, defence
from kiin.games.go.estimate.board import BLACK_STONE, Board
from kiin.games.go.grid import each_point
from tests.support.diagram import points_marked

CAUGHT = {
    "in atari": """
        . X .
        X o X
        . . .""",
    "in a ko": """
        X o . O
        . X O .""",
    "by a chain that is left two liberties": """
        o . X O
        X X . O
        O O O O""",
    "by an atari on a point that only a connecting stone can take": """
        . X . .
        o . X .""",
    "in the corner": """
        o . X .
        . . X .
        X X . .""",
    "driven to the edge": """
        . . . . . .
        . X o . . .
        . . X . . .
        . . . . . .""",
    "in a ladder of three ataris": """
        . . . . .
        . . . . .
        . . . . .
        . X o . .
        . . X X .
        . . . . .""",
}
SAFE = {
    "with three liberties": """
        . . .
        X o .
        . . .""",
    "by a snapback": """
        o . X O
        X X X O
        O O O O""",
    "by a snapback of two stones": """
        o . X O
        X O O O
        X . O .
        . . O .""",
    "as each stone that would give atari can be taken": """
        . . O O
        . O . O
        . . . .
        . . O .
        . O . o""",
    "by a ladder breaker": """
        . . . . .
        . . . . .
        . . . O .
        . X o . .
        . . X X .
        . . . . .""",
    "with two eyes": """
        . o . O X
        O O O O X
        X X X X .""",
    "in a ladder of four ataris, which is not read": """
        . . . . . . . .
        . . . . . . . .
        . X o . . . . .
        . . X X . . . .
        . . . . . . . .""",
}
DEFENCES = {
    "by running": """
        . . X . .
        . X o X .
        . . ! . .
        . . . . .""",
    "by capturing": """
        . . . . .
        . . X O .
        . X o X O
        . . . ! .
        . . X . .""",
    "not by a move that would take its own last liberty": """
        . X o
        . X .
        . X X""",
    "not at all": """
        . . . . .
        . X o X .
        . . X . .""",
}


def hunt(diagram):
    grid, black = points_marked(diagram, "X")
    return Board(grid, black, points_marked(diagram, "Oo")[1]), next(
        each_point(points_marked(diagram, "o")[1])
    )


@pytest.mark.parametrize("name", CAUGHT | SAFE)
def test_a_stone_is_caught_or_safe_as_drawn(name):
    assert can_be_caught(*hunt((CAUGHT | SAFE)[name])) == (name in CAUGHT)


def test_a_stone_that_has_just_taken_a_ko_cannot_be_caught_at_once():
    board, _ = hunt("""
        O . o X
        . O X .""")
    taker = board.grid.points["B2"]
    board.play(taker, BLACK_STONE)
    assert not can_be_caught(board, taker)


@pytest.mark.parametrize("name", DEFENCES)
def test_a_stone_in_atari_is_saved_as_drawn(name):
    assert defence(*hunt(DEFENCES[name])) == next(each_point(points_marked(DEFENCES[name], "!")[1]), None)
