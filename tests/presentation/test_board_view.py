import pytest

from kiin.games.go.atari import stones_taken
from kiin.games.go.position import PASS, GoPosition
from tests.support.library import random_moves


@pytest.mark.parametrize("seed", range(2))
def test_the_stones_that_a_page_takes_off_at_once_are_those_that_the_move_takes(seed):
    position, captures = GoPosition.start(), 0
    for ply, played in enumerate(random_moves(seed, 450)):
        position = position.play(played)
        if ply < 250 or ply % 15:
            continue
        takes, before = stones_taken(position), position.pieces().keys()
        for move in set(position.legal_moves()) - {PASS}:
            assert set(takes.get(move, ())) == before - position.play(move).pieces().keys()
            captures += move in takes
    assert captures > 20
