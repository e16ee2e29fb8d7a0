"""`+` is a gap in a border, and `!` a point that needs a defensive move."""

import pytest

from tests.support.diagram import points_marked, position

ENDINGS = {
    "closed borders with dame between": """
        . . O . X . .
        . . O . X . o
        . . O X X . .
        . . O . X . .""",
    "a wall that stops short of the edge": """
        . . . + X . .
        . . . O X . .
        . . . O X . .
        . . . O X . .""",
    "a wall that is short at both ends": """
        . + X . .
        . O X . .
        . O X . .
        . O X . .
        . + X . .""",
    "a gap with two points behind it, on each side": """
        . + X X O O
        . O X X O O
        O O X X X O
        O O X . X O
        O O X . + O""",
    "a wall with as many gaps as stones": """
        . . X . .
        . O X . .
        . O X . .
        . . X . .""",
    "a gap with one point behind it": """
        . . X . .
        O O X . .
        . O X . .""",
    "two stones that the last dame put in atari": """
        . . O . X ! .
        . . O O O X .
        . . O X X X .
        . . O O O X .
        . . O . X ! .""",
    "a stone that the last dame puts in atari": """
        . . O X . . .
        . . O X X . .
        . . O O X . .
        . . O . X X .
        . . O O O X .
        . . O . X ! .""",
    "a chain that can connect on a dame": """
        . . O X . . .
        . . O X X X .
        . . O O O X .
        . . O X . X .
        . . O O O X .""",
    "dame two points wide, which are no gap": """
        . O . X . .
        . O . . X .
        . O . . X .""",
    "a stone that can connect on the dame above it": """
        . O . X X .
        . O . X X .
        . O X . . .""",
    "a stone that can connect on a dame and keep two liberties": """
        . O . O . X .
        . O . . O X .
        . O O O X X .""",
    "two stones for which one connection is enough": """
        . O X X ! .
        . O . O X .
        . O O O X .""",
    "a dame that the other side could fill only by putting itself in atari": """
        . O X . . X . .
        . O X O O X . .
        . O X O . O X .
        . O X X X X X .""",
    "a seki": """
        . X . O . O X . .
        X X X O O O X . .
        O O O X X X X . .
        . . O O O X . . .
        . . . . O X . . .""",
}


@pytest.mark.parametrize("colours", ["XxOo", "OoXx"])
@pytest.mark.parametrize("name", ENDINGS)
def test_loose_ends_are_found_for_either_colour_and_nothing_else(name, colours):
    diagram = ENDINGS[name].translate(str.maketrans("XxOo", colours))
    grid, dead = points_marked(diagram, "xo")
    loose = position(diagram).loose_ends(grid.names_of(dead))
    expected = [grid.names_of(points_marked(diagram, mark)[1]) for mark in "+!"]
    assert [loose.open_borders, loose.weak_points] == expected
