"""Dead stones are in lower case. The estimator is given the stones alone."""

import random

import pytest

from kiin.games.go.estimate.board import BLACK_STONE, WHITE_STONE, Board
from kiin.games.go.position import GoPosition
from tests.support.diagram import points_marked, position

ENDINGS = {
    "invaders on both sides": """
        . . . O X . . . .
        . . . O X . . . .
        . x x O X o o . .
        . . . O X . . . .
        . . O O X X . . .
        . . O . . X . . .
        . . O O X X o . .
        . . . O X . . . .
        . . . O X . . . .""",
    "two eyes live and one eye dies": """
        . O . O X . . . .
        O O O O X . . . .
        X X X X X . . . .
        . . . . . . . . .
        . . . . X X X X X
        . . . . X o o o o
        . . . . X o . . o""",
    "three in a row with the middle taken": """
        . X . o X . .
        o o o o X . .
        X X X X X . .
        . . . . . . .
        . . . . . . .""",
    "seki with no eyes": """
        X . O X . . .
        X . O X . . .
        X X O X . . .
        O O X X . . .
        . O O X . . .
        O O O X . . .
        . O O X . . .""",
    "seki with an eye each": """
        . X . O . O X . .
        X X X O O O X . .
        O O O X X X X . .
        . . O O O X . . .
        . . . . O X . . .
        . . . . O X . . .""",
    "seki with outside dame unfilled": """
        O . X X X . O . X
        O O O O O O O . X
        X X X X X X X X X
        . . . . . . . . .
        . . . . . . . . .""",
    "bent four in the corner": """
        X X . o X . .
        X o o o X . .
        . o X X X . .
        o o X . . . .
        X X X . . . .
        . . . . . . .""",
    "an empty board": ". .\n. .",
}


@pytest.mark.parametrize("name", ENDINGS)
def test_the_dead_stones_are_found(name):
    grid, dead = points_marked(ENDINGS[name], "xo")
    assert position(ENDINGS[name]).likely_dead() == grid.names_of(dead)


@pytest.mark.parametrize("size", [2, 3, 5, 9])
def test_the_quick_board_allows_and_captures_what_the_referee_s_does(size):
    chance, referee = random.Random(size), GoPosition.start(size)
    grid = referee.grid
    board = Board(grid, 0, 0)
    for _ in range(1500):
        colour = BLACK_STONE if referee.turn == "black" else WHITE_STONE
        legal = [
            name
            for at, name in grid.names.items()
            if not board.colours[at] and board.liberties_after(at, colour)
        ]
        assert [*legal, "pass"] == referee.legal_moves()
        if not legal:
            referee, board.ko = referee.play("pass"), -1
            continue
        move = chance.choice(legal)
        referee = referee.play(move)
        board.play(grid.points[move], colour)
        fresh = Board(grid, referee.black, referee.white)
        assert board.colours == fresh.colours
        stones = [at for at in grid.names if board.colours[at]]
        assert all(board.liberties[board.heads[at]] == fresh.liberties[fresh.heads[at]] for at in stones)


@pytest.mark.parametrize("seed", range(12))
def test_any_position_gets_whole_chains_the_same_each_time_and_loose_ends_on_no_living_stone(seed):
    chance = random.Random(seed)
    ending = GoPosition.start(chance.choice([3, 5, 7]))
    for _ in range(chance.randrange(80)):
        ending = ending.play(chance.choice(ending.legal_moves()))
    dead = ending.likely_dead()
    assert dead == ending.whole_groups(dead) == ending.likely_dead()
    loose = ending.loose_ends(dead)
    assert not {*loose.open_borders, *loose.weak_points} & (ending.pieces().keys() - dead)
