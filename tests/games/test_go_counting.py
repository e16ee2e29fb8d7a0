"""Territory drawn by eye: b is Black's point, w is White's, s is an eye in seki, and a dot scores nothing.

A dead stone (x or o) lies on the other side's territory, unless the case says that it is in seki.
"""

import random

import pytest

from kiin.games.go.counting import Territory, find_territory
from kiin.games.go.grid import each_point, grid_of
from tests.support.diagram import points_marked, position


def counted(diagram):
    grid, black = points_marked(diagram, "Xx")
    return find_territory(grid, black, points_marked(diagram, "Oo")[1], points_marked(diagram, "xo")[1])


def assert_counts_as_drawn(diagram, black="bo", white="wx", seki="s"):
    """Also with the colours swapped, and on the board turned over and on its side."""
    rows = [line.replace(" ", "") for line in diagram.strip().splitlines()]
    for turned in (rows, rows[::-1], ["".join(column) for column in zip(*rows, strict=True)]):
        text = "\n".join(turned)
        grid, _ = points_marked(text, "")
        drawn = [grid.names_of(points_marked(text, marks)[1]) for marks in (black, white, seki)]
        assert [grid.names_of(points) for points in counted(text)] == drawn
        swapped = counted(text.translate(str.maketrans("XxOo", "OoXx")))
        assert [grid.names_of(points) for points in (swapped.white, swapped.black, swapped.seki)] == drawn


def test_an_empty_board_is_nobodys():
    assert find_territory(grid_of(19, 19), 0, 0, 0) == Territory(0, 0, 0)


def test_unfilled_dame_between_groups_with_one_territory_each_are_not_seki():
    assert_counts_as_drawn("""
        b b X . O w w
        b b X . O w w
        b b X O O w w
        b b X . O w w
    """)


def test_points_under_dead_stones_are_territory():
    assert_counts_as_drawn("""
        b o X . O w w
        b o X . O x w
        b b X O O w w
        b b X . O w x
    """)


def test_eyes_in_a_seki_with_one_eye_each_score_nothing():
    assert_counts_as_drawn("""
        s X . O s O X b
        X X X O O O X b
        O O O X X X X b
        w w O O X b b b
        w w w O X b b b
    """)


def test_open_dame_outside_a_seki_do_not_hide_it():
    assert_counts_as_drawn("""
        s X . O s O . X b
        X X X O O O . X b
        O O O X X X X X b
        w w O O X b b b b
        w w w O X b b b b
    """)


def test_two_one_eyed_groups_are_in_seki_with_an_eyeless_one_between_them():
    assert_counts_as_drawn("""
        s X . O O . X s
        X X X O O X X X
        O O X X O X O O
        w O O O X O O w
        w w w O X O w w
        O O O O X O O O
        X X X X X X X X
        b b b b b b b b
    """)


def test_big_eyes_that_hold_dead_stones_on_their_vital_points_are_in_seki():
    assert_counts_as_drawn(
        """
        s o s X . O s x s O X b
        X X X X X O O O O O X b
        O O O O O X X X X X X b
        w w w w O X b b b b b b
        """,
        black="b",
        white="w",
        seki="sxo",
    )


def test_stones_left_inside_a_big_eye_do_not_hide_the_seki():
    assert_counts_as_drawn("""
        . O O X . O s O X b
        X X X X X O O O X b
        O O O O O X X X X b
        w w w w O X b b b b
    """)


def test_a_seki_without_eyes_leaves_the_territory_around_it_alone():
    assert_counts_as_drawn("""
        . O O O . X O w
        X X X X X X O w
        O O O O O O O w
        w w w w w w w w
    """)


def test_a_small_group_with_dead_stones_inside_is_not_seki_beside_living_groups():
    assert_counts_as_drawn("""
        b o b X . O w
        X X X X . O w
        O O O O O O w
        w w w w w w w
    """)


@pytest.mark.parametrize(
    "corner",
    [
        pytest.param(("b b b X", "X X X X"), id="straight three"),
        pytest.param(("b o o X", "b X X X"), id="bent four"),
        pytest.param(("b o b X", "b b b X"), id="rectangular six"),
    ],
)
def test_one_space_that_makes_two_eyes_lives_even_beside_a_group_that_cannot(corner):
    assert_counts_as_drawn(f"""
        {corner[0]} . O s O X b
        {corner[1]} X O O O X b
        X X X X O X X X X b
        O O O O O X b b b b
        w w w w O X b b b b
    """)


def test_eyes_joined_by_a_bamboo_joint_live_together():
    assert_counts_as_drawn("""
        O O O O O O O O O w
        X X X X . X X X O w
        X b X X . X b X O w
        X X X X O X X X O w
        O O O O O O O O O w
    """)


def test_eyes_joined_by_a_diagonal_across_dame_live_together():
    assert_counts_as_drawn("""
        b X . O O O w
        X X . O O O w
        O . X X X O w
        O O X b X O w
        w O X X X O w
        w O O O O O w
    """)


def test_chains_that_share_two_eyes_live_together():
    assert_counts_as_drawn("""
        b X X . O w
        X b X . O w
        X X O O O w
        O O O w w w
    """)


def test_a_ring_lives_on_two_eyes_that_look_false():
    assert_counts_as_drawn("""
        b X X X X X X
        X O O O O O X
        X O w O w O X
        X O O O O O X
        X X X X X X b
    """)


def test_a_false_eye_that_must_be_filled_is_no_point():
    assert_counts_as_drawn("""
        b b X . X . O w
        b b X X O O O w
        b b X O O w w w
    """)


def test_filling_one_false_eye_can_force_the_next():
    assert_counts_as_drawn("""
        b b X . X X . X O w
        b b X X O X X O O w
        b b X O O O O O w w
    """)


def test_filling_a_false_eye_takes_no_point_from_the_territory_behind_it():
    assert_counts_as_drawn("""
        w O . X . X X b b
        w O O O X X O X b
        w w w O O O O X b
    """)


def test_a_false_eye_counts_if_its_owner_can_connect_on_a_dame_instead():
    assert_counts_as_drawn("""
        b b X b X O w
        b b X X . O w
        b b X O O O w
    """)


def test_a_dead_stone_not_yet_marked_does_not_put_the_group_around_it_in_seki():
    assert_counts_as_drawn("""
        b X . O . . X O w
        X X X X X X X O w
        O O O O O O O O w
    """)


def test_a_group_whose_second_eye_is_the_place_of_a_stone_not_yet_marked_is_not_in_seki():
    assert_counts_as_drawn("""
        b X . O . X O w
        X X X X X X O w
        O O O O O O O w
    """)


def test_a_group_whose_second_eye_is_a_stone_in_atari_not_yet_marked_is_not_in_seki():
    assert_counts_as_drawn("""
        b X O . X O w
        X X X X X O w
        O O O O O O w
    """)


def test_a_group_that_can_close_its_second_eye_on_a_dame_is_not_in_seki():
    assert_counts_as_drawn("""
        b X . . O w
        X X X X O w
        O O O O O w
    """)


def random_positions(seed, number):
    chance = random.Random(seed)
    for _ in range(number):
        grid = grid_of(*chance.choice([(1, 1), (1, 9), (2, 7), (5, 5), (9, 9), (19, 19), (25, 25)]))
        weights = [chance.random() for _ in range(3)]
        black = white = dead = 0
        for point in each_point(grid.everywhere):
            bit = grid.bits[point]
            (colour,) = chance.choices("XO.", weights)
            black |= bit if colour == "X" else 0
            white |= bit if colour == "O" else 0
            dead |= bit if colour != "." and chance.random() < 0.1 else 0
        yield grid, black, white, dead


@pytest.mark.parametrize("seed", range(3))
def test_on_any_position_a_side_scores_only_points_that_it_alone_surrounds(seed):
    for grid, black, white, dead in random_positions(seed, 150):
        territory = find_territory(grid, black, white, dead)
        empty = grid.everywhere & ~((black | white) & ~dead)
        assert sum(territory) == territory.black | territory.white | territory.seki
        assert not sum(territory) & ~empty
        assert not grid.around(grid.flood(territory.black, empty)) & white & ~dead
        assert not grid.around(grid.flood(territory.white, empty)) & black & ~dead


@pytest.mark.parametrize("seed", range(3))
def test_on_any_position_the_colours_are_treated_alike(seed):
    for grid, black, white, dead in random_positions(seed, 150):
        swapped = find_territory(grid, white, black, dead)
        assert find_territory(grid, black, white, dead) == (swapped.white, swapped.black, swapped.seki)


@pytest.mark.parametrize("seed", range(3))
def test_on_any_position_turning_the_board_round_turns_the_count_round(seed):
    for grid, *stones in random_positions(seed, 150):
        last = grid.everywhere.bit_length() - 1

        def turned(sets, last=last):
            return tuple(sum(1 << last - point for point in each_point(points)) for points in sets)

        assert find_territory(grid, *turned(stones)) == turned(find_territory(grid, *stones))


def test_a_count_names_its_dead_stones_and_the_eyes_in_seki():
    count = position("""
        . X . O . O X o
        X X X O O O X .
        O O O X X X X .
        . . O O X . . .
        . . . O X . . .
    """).count(["H5"])
    assert (count.dead, count.seki, count.black.total, count.white.total) == (("H5",), ("A5", "E5"), 10, 5)
