"""The facts that seki is judged from: which spaces make two eyes, and what a side can do on the dame."""

import random

import pytest

from kiin.games.go.dame import Camp, capturable_stones, connecting_dame, playable_dame
from kiin.games.go.eyes import has_two_eyes
from kiin.games.go.grid import each_point, grid_of
from tests.support.diagram import points_marked


@pytest.mark.parametrize(
    ("shape", "lives"),
    [
        pytest.param("e e", False, id="two"),
        pytest.param("e e e", True, id="three"),
        pytest.param("e o e", False, id="three with the middle taken"),
        pytest.param("e o e e", True, id="straight four with one middle point taken"),
        pytest.param("e e\ne e", False, id="square four"),
        pytest.param("e e e\ne e .", True, id="bulky five"),
        pytest.param("e o e\ne e .", False, id="bulky five with the vital point taken"),
        pytest.param(". e .\ne o e\n. e e", False, id="rabbity six with the vital point taken"),
        pytest.param("e e e\ne e e", True, id="rectangular six"),
        pytest.param(". e .\ne o e\ne e e", True, id="seven"),
    ],
)
def test_an_eye_space_lives_or_dies_by_its_shape_with_its_owner_to_move(shape, lives):
    grid, space = points_marked(shape, "eo")
    assert has_two_eyes(grid, space, points_marked(shape, "o")[1]) == lives


@pytest.mark.parametrize("seed", range(2))
def test_a_dame_is_playable_exactly_when_a_stone_there_would_have_two_liberties(seed):
    chance, grid = random.Random(seed), grid_of(5, 5)
    for _ in range(60):
        marks = {grid.bits[point]: chance.choice("XXO..") for point in grid.names}
        own, dame = (sum(bit for bit in marks if marks[bit] == mark) for mark in "X.")
        playable = connecting = 0
        for bit in (grid.bits[point] for point in each_point(dame)):
            if (grid.around(grid.flood(bit, own)) & dame & ~bit).bit_count() > 1:
                playable |= bit
                connecting |= bit if (grid.around(bit) & own).bit_count() > 1 else 0
        camp = Camp(own, 0, 0)
        assert (playable_dame(grid, camp, dame), connecting_dame(grid, camp, dame)) == (playable, connecting)


# Black could put the stones in lower case in atari. `b` and `w` are eyes.
PREY = {
    "two chains, each with two liberties": """
        b X . o . X . o . X
        X X X X X X X X X X""",
    "four liberties": """
        b X X . X X b
        X X . o . X X
        b X X . X X b""",
    "a last liberty that only the capture can take": """
        b X . o o .
        b X X X o o""",
    "not a chain with an eye": """
        b X . O w
        b X . O O""",
    "not in a seki": """
        X . O
        X . O""",
    "not with five liberties": """
        b X X . . X X
        X X . O O X b
        b X X . . X X""",
}


@pytest.mark.parametrize("name", PREY)
def test_an_eyeless_chain_is_prey_if_it_can_safely_be_put_in_atari(name):
    grid, prey = points_marked(PREY[name], "o")
    black, eyes, white, their_eyes, dame = (
        points_marked(PREY[name], each)[1] for each in ("X", "b", "Oo", "w", ".")
    )
    camp = Camp(black, eyes, 0)
    playable = playable_dame(grid, camp, dame)
    assert capturable_stones(grid, camp, Camp(white, their_eyes, 0), dame, playable) == prey
