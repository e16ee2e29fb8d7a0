"""What a playout knows of Go. `!` is the point in question, and `+` another empty one."""

import pytest

from kiin.games.go.estimate.board import BLACK_STONE, EMPTY, WHITE_STONE, Board
from kiin.games.go.estimate.nakade import is_killing_shape, spoils_seki, vital_point
from kiin.games.go.estimate.shapes import eye_at, is_urgent
from kiin.games.go.grid import each_point
from tests.support.diagram import points_marked, position


def points(diagram, marks):
    return list(each_point(points_marked(diagram, marks)[1]))


def board_of(diagram):
    drawn = position(diagram)
    return Board(drawn.grid, drawn.black, drawn.white)


def every_way(diagram):
    """Turned and mirrored."""
    rows = [row.split() for row in diagram.strip().splitlines()]
    for _ in range(4):
        rows = list(zip(*rows[::-1], strict=True))
        yield from ("\n".join(map(" ".join, each)) for each in (rows, rows[::-1]))


def ring(diagram):
    board = board_of(diagram)
    return board.geometry.read_ring[points(diagram, "!")[0]](board.colours)


@pytest.mark.parametrize(
    ("diagram", "eye"),
    [
        ("O X . \n X ! X \n . X .", (BLACK_STONE, True)),
        ("O X . \n X ! X \n . X O", (BLACK_STONE, False)),
        ("O O X \n O ! O \n X O X", (WHITE_STONE, False)),
        ("X ! X \n . X .", (BLACK_STONE, True)),
        ("X ! X \n O X .", (BLACK_STONE, False)),
        (". X . \n X ! O \n . X .", (EMPTY, False)),
    ],
)
def test_an_eye_is_false_with_two_enemy_corners_or_with_one_on_the_edge(diagram, eye):
    assert {eye_at(ring(each)) for each in every_way(diagram)} == {eye}


@pytest.mark.parametrize(
    ("diagram", "is_contested"),
    [
        pytest.param("X O X \n . ! . \n . . .", True, id="a hane that encloses"),
        pytest.param("X O . \n O ! . \n . . .", True, id="a cut"),
        pytest.param("X O . \n X ! . \n . . .", True, id="a bend"),
        pytest.param("X . . \n . ! . \n . . O", False, id="no contact"),
        pytest.param("X X X \n . ! . \n . . .", False, id="one colour"),
    ],
)
def test_hanes_and_cuts_are_urgent_whichever_way_they_lie(diagram, is_contested):
    assert {is_urgent(ring(each)) for each in every_way(diagram)} == {is_contested}


@pytest.mark.parametrize(
    ("shape", "kills"),
    [
        pytest.param("O O O", True, id="three"),
        pytest.param("O O \n O O", True, id="square four"),
        pytest.param("O O O \n . O .", True, id="pyramid"),
        pytest.param("O O O \n O O .", True, id="bulky five"),
        pytest.param(". O . \n O O O \n . O .", True, id="cross"),
        pytest.param(". O . \n O O O \n O O .", True, id="rabbity six"),
        pytest.param(". O O O O . \n . . . . . .", False, id="straight four"),
        pytest.param("O O O . \n O . . . \n . . . .", True, id="bent four in the corner"),
        pytest.param(". O O O . \n . O . . . \n . . . . .", False, id="bent four on the side"),
        pytest.param("O O O \n O O O", False, id="rectangular six"),
    ],
)
def test_the_shapes_that_leave_one_eye_when_they_are_captured(shape, kills):
    assert is_killing_shape(board_of(shape), points(shape, "O")) == kills


@pytest.mark.parametrize("diagram", ["+ ! + X \n X X X X", "+ ! + X \n + + X X"])
def test_the_vital_point_of_a_small_space_is_its_middle(diagram):
    assert [vital_point(board_of(diagram), points(diagram, "+")[0])] == points(diagram, "!")


@pytest.mark.parametrize(
    ("diagram", "spoils"),
    [
        pytest.param("! O O O . X O \n X X X X X X O", True, id="three stones"),
        pytest.param("! O O O O . X O \n X X X X X X X O", False, id="a straight four"),
        pytest.param("! O O O . X + X \n X X X X X X X X", False, id="with another eye"),
    ],
)
def test_filling_round_a_killing_shape_in_the_only_eye_spoils_a_seki(diagram, spoils):
    assert spoils_seki(board_of(diagram), points(diagram, "!")[0], BLACK_STONE) == spoils
