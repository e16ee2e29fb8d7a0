"""Legal play. X is black and O is white. Columns are lettered from the left, and rows count from the foot."""

import random

import pytest
from sgfmill.boards import Board

from kiin.games.go.atari import stones_taken
from kiin.games.go.grid import grid_of
from kiin.games.go.position import GoPosition
from kiin.games.protocol import IllegalMove, Layout, UnreadableMove
from tests.support.diagram import position

KO = """
    . X O .
    X O . O
    . X O .
    . . . .
"""


def after(start, *moves):
    for move in moves:
        start = start.play(move)
    return start


def refusal(start, move):
    with pytest.raises(IllegalMove) as error:
        start.play(move)
    assert error.value.move == move
    return error.value.reason


def test_one_move_captures_every_group_that_it_leaves_without_a_liberty():
    played = position("""
        O O . O
        X X O X
        . . X .
        . . . .
    """).play("C4")
    expected = position("""
        . . X .
        X X . X
        . . X .
        . . . .
    """)
    assert played.pieces() == expected.pieces()
    assert played.captures("black") == {"white": 4}


def test_a_liberty_does_not_wrap_round_the_edge_of_the_board():
    played = position("""
        . X O
        . . .
        . . .
    """).play("C2")
    assert "C3" not in played.pieces()


def test_a_stone_cannot_go_on_another():
    assert refusal(position(KO), "B3") == refusal(position(KO), "A3") == "occupied"


def test_a_ko_cannot_be_retaken_at_once():
    assert refusal(position(KO).play("C3"), "B3") == "ko"


@pytest.mark.parametrize("between", [("A1", "D1"), ("pass", "pass")])
def test_a_ko_can_be_retaken_after_moves_elsewhere(between):
    retaken = after(position(KO), "C3", *between, "B3")
    assert retaken.captures("white") == {"black": 1}
    assert refusal(retaken, "C3") == "ko"


def test_a_snapback_is_not_a_ko():
    start = position("""
        . . O X .
        O O O X .
        X X X . .
    """)
    played = after(start, "B3", "A3", "B3")
    assert (played.captures("black"), played.captures("white")) == ({"white": 5}, {"black": 1})


@pytest.mark.parametrize("diagram", [". O .\nO . .\n. . .", ". X O\nO O .\n. . ."])
def test_suicide_is_illegal_for_one_stone_or_many(diagram):
    assert refusal(position(diagram), "A3") == "suicide"


def test_legal_moves_leave_out_the_ko_and_suicide_and_end_with_a_pass():
    assert position(KO).play("C3").legal_moves() == ["D4", "A2", "D2", "A1", "B1", "C1", "D1", "pass"]


def test_only_two_passes_running_are_reported():
    assert after(GoPosition.start(9), "pass", "E5", "pass").facts() == ()
    assert after(GoPosition.start(9), "E5", "pass", "pass").facts() == ("two_passes",)


@pytest.mark.parametrize("text", ["I5", "K1", "A10", "A0", ""])
def test_text_that_names_no_point_is_unreadable(text):
    start = GoPosition.start(9)
    for read in (start.parse_move, start.play, lambda point: start.whole_groups([point])):
        with pytest.raises(UnreadableMove) as error:
            read(text)
        assert (error.value.reason, error.value.move) == ("not_a_point", text)


def test_stones_arranged_by_hand_capture_nothing_and_end_a_ko():
    taken = position(KO).play("C3")
    arranged = taken.arrange(black=taken.grid.bits[taken.grid.points["D4"]], white=0)
    assert arranged.pieces() == taken.pieces() | {"D4": "black"}
    assert "B3" in arranged.legal_moves()


@pytest.mark.parametrize(
    ("size", "stones", "points"),
    [
        (19, 0, ""),
        (19, 1, ""),
        (19, 2, "Q16 D4"),
        (19, 3, "Q16 D4 Q4"),
        (19, 4, "Q16 D4 Q4 D16"),
        (19, 5, "Q16 D4 Q4 D16 K10"),
        (19, 6, "Q16 D4 Q4 D16 D10 Q10"),
        (19, 7, "Q16 D4 Q4 D16 D10 Q10 K10"),
        (19, 8, "Q16 D4 Q4 D16 D10 Q10 K16 K4"),
        (19, 9, "Q16 D4 Q4 D16 D10 Q10 K16 K4 K10"),
        (13, 5, "K10 D4 K4 D10 G7"),
        (9, 6, "G7 C3 G3 C7 C5 G5"),
    ],
)
def test_handicap_stones_go_on_their_fixed_points_and_then_white_moves(size, stones, points):
    start = GoPosition.start(size, stones)
    assert start.pieces() == dict.fromkeys(points.split(), "black")
    assert start.turn == ("white" if points else "black")


@pytest.mark.parametrize(("size", "turns"), [(2, 200), (5, 1000), (9, 400), (19, 40)])
def test_random_play_agrees_with_sgfmill_on_every_board_and_every_legal_move(size, turns):
    chance = random.Random(size)
    grid = grid_of(size, size)
    places = {
        name: (size - 1 - point // grid.stride, point % grid.stride) for point, name in grid.names.items()
    }
    ours, theirs, ko = GoPosition.start(size), Board(size), None

    def they_allow(place):
        if theirs.get(*place) or place == ko:
            return False
        trial = theirs.copy()
        trial.play(*place, ours.turn[0])
        return trial.get(*place) is not None

    for _ in range(turns):
        assert ours.legal_moves() == [*(name for name, place in places.items() if they_allow(place)), "pass"]
        move = chance.choice(ours.legal_moves())
        ko = None if move == "pass" else theirs.play(*places[move], ours.turn[0])
        ours = ours.play(move)
        assert {(side[0], places[name]) for name, side in ours.pieces().items()} == set(
            theirs.list_occupied_points()
        )


def test_arranging_adds_and_removes_stones_of_both_colours_and_may_change_the_turn():
    passed = position("X O\n. .").play("pass")
    a1, a2, b2 = (passed.grid.bits[passed.grid.points[name]] for name in ("A1", "A2", "B2"))
    assert passed.arrange(0, 0) == passed
    assert passed.arrange(0, a1) == position("X O\nO .", turn="white")
    assert passed.arrange(0, 0, empty=a2 | b2) == GoPosition(passed.grid, turn="white")
    assert passed.arrange(0, 0, turn="black") == position("X O\n. .")


def test_resuming_ends_a_ko():
    assert position(KO).play("C3").resume("white").play("B3").captures("white") == {"black": 1}
    assert position(KO).resume("black").play("A4").turn == "white"


def test_a_point_with_no_stone_is_named_when_it_is_marked():
    with pytest.raises(IllegalMove) as error:
        position(KO).whole_groups(["B3", "a1"])
    assert (error.value.reason, error.value.move) == ("no_stone", "A1")


def test_the_usual_game_is_even_on_19_lines_with_a_komi_of_six_and_a_half():
    assert GoPosition.start() == GoPosition(grid_of(19, 19), komi=6.5)


@pytest.mark.parametrize(
    ("width", "height", "stars"),
    [
        (19, 19, "D16 K16 Q16 D10 K10 Q10 D4 K4 Q4"),
        (15, 15, "D12 H12 M12 D8 H8 M8 D4 H4 M4"),
        (13, 13, "D10 K10 G7 D4 K4"),
        (9, 9, "C7 G7 E5 C3 G3"),
        (7, 7, ""),
        (10, 10, ""),
        (9, 13, ""),
    ],
)
def test_a_square_board_of_an_odd_size_from_9_up_has_star_points(width, height, stars):
    assert GoPosition(grid_of(width, height)).layout().stars == tuple(stars.split())


def test_columns_leave_out_i_and_rows_count_down_to_one():
    assert GoPosition(grid_of(9, 2)).layout() == Layout("stones", tuple("ABCDEFGHJ"), ("2", "1"), ())


@pytest.mark.parametrize("corners", [("B3", "C2"), ("C2", "B3"), ("B2", "C3")])
def test_a_rectangle_lies_between_any_two_opposite_corners(corners):
    grid = grid_of(4, 4)
    assert grid.names_of(grid.rectangle(*map(grid.points.get, corners))) == ("B3", "C3", "B2", "C2")


@pytest.mark.parametrize("size", [(0, 9), (9, 0), (26, 9), (9, 26)])
def test_a_board_has_1_to_25_lines_each_way(size):
    with pytest.raises(ValueError, match="1 to 25"):
        grid_of(*size)


def test_the_stones_that_one_move_would_take_are_listed_under_that_move():
    diagram = """
        O O . O
        X X O X
        . . X .
        O . . X
    """
    assert stones_taken(position(diagram)) == {"C4": ("A4", "B4", "D4", "C3")}
    assert stones_taken(position(diagram, turn="white")) == {"D2": ("D3",)}
