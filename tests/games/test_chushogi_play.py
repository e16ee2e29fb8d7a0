import random

import pytest

from kiin.games.chushogi.moves import spell
from kiin.games.chushogi.pieces import BITS
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.squares import AROUND, NAMES, shifted
from kiin.games.chushogi.start import START_SFEN
from kiin.games.protocol import IllegalMove, ImpossiblePosition, UnreadableMove
from tests.support.chushogi import after, drawn, fault

# From 7g on an empty board, counting each route once and no promotion.
REACH = {
    **{"P": 1, "I": 2, "L": 6, "A": 11, "F": 6, "C": 4, "S": 5, "G": 6, "E": 7, "T": 7, "O": 8, "X": 8},
    **{"M": 13, "V": 13, "B": 21, "R": 22, "H": 25, "D": 26, "Q": 43, "K": 8, "N": 88, "+L": 22, "+A": 21},
    **{"+E": 8, "+T": 17, "+M": 32, "+V": 32, "+H": 41, "+D": 40, "+P": 6, "+I": 7, "+F": 21, "+C": 13},
    **{"+S": 13, "+G": 22, "+O": 88, "+X": 43, "+B": 25, "+R": 26},
}


@pytest.mark.parametrize("kind", REACH)
def test_each_piece_has_its_moves_for_either_side(kind):
    black = drawn(f"7\n{kind} g", kings=False).legal_moves()
    white = drawn(f"6\n{kind.lower()} f", turn="white", kings=False).legal_moves()
    assert [sum(move[-1] != "+" for move in moves) for moves in (black, white)] == [REACH[kind]] * 2


def test_a_lion_takes_twice_takes_in_place_or_passes_through_an_empty_square():
    position = drawn(
        """
        7 6
        p p e
        N P f
        """,
        kings=False,
    )
    assert position.play("7f7e6e").pieces() == {"6e": "N", "6f": "P"}
    assert position.play("7f7e7f").pieces() == {"6e": "p", "7f": "N", "6f": "P"}
    assert position.play("7f8f7f").pieces() == position.pieces()
    assert [fault(position, move) for move in ("7f6f7f", "7f7f")] == ["own_piece_there", "cannot_reach"]


def test_a_falcon_and_an_eagle_step_twice_only_along_their_lines():
    falcon, eagle = (drawn(f"7\n{piece} g") for piece in ("+H", "+D"))
    moves = ("7g7f7e", "7g7f7g", "7g7e", "7g7d", "7g6f5e", "7g8f7g", "7g7f6e")
    assert [move for move in moves if not fault(falcon, move)] == ["7g7f7e", "7g7f7g", "7g7e"]
    assert [move for move in moves if not fault(eagle, move)] == ["7g7e", "7g7d", "7g6f5e", "7g8f7g"]


def test_promotion_is_offered_on_entering_on_a_capture_and_on_a_last_chance():
    position = drawn(
        """
        7 6 5 4 3
        . . . . . a
        P I . . . b
        . . . . . c
        . . R p L d
        G . . . . e
        """
    )
    assert [fault(position, move) for move in ("7e7d+", "5d4d+", "7b7a+", "3d3a+", "7b7a")] == [None] * 5
    assert {fault(position, move) for move in ("5d5c+", "5d5h+", "6b6a+", "3d3b+")} == {"cannot_promote"}


@pytest.mark.parametrize(
    ("between", "move", "reason"),
    [
        (".", "7g7e", "lion_is_protected"),
        (".", "7g7f7e", "lion_is_protected"),
        ("p", "7g7f7e", "lion_behind_a_pawn"),
        ("i", "7g7f7e", "lion_behind_a_pawn"),
        ("s", "7g7e", "lion_is_protected"),
        ("s", "7g7f7e", None),
        ("+p", "7g7f7e", None),
        ("n", "7g7f", None),
    ],
)
def test_a_protected_lion_two_squares_away_needs_tsukegui(between, move, reason):
    position = drawn(f"7\ng d\n+o e\n{between} f\nN g")
    assert fault(position, move) == reason
    assert (move in position.barred_moves()) == bool(reason)


def test_protection_counts_through_the_capturer_and_from_a_go_between_that_it_takes():
    assert fault(drawn("7\nn e\nN g"), "7g7e") is None
    assert fault(drawn("7\nn e\nN g\nr j"), "7g7e") == "lion_is_protected"
    assert fault(drawn("7\nn e\ni f\nN g"), "7g7f7e") == "lion_behind_a_pawn"


def test_only_a_lion_taken_by_another_piece_is_noted_in_the_sfen():
    assert drawn("7\nn e\n+H f").play("7f7e7f").sfen.endswith(" w 7e 2")
    assert drawn("7\nn e\nN f").play("7f7e").sfen.endswith(" w - 2")


def test_playing_a_move_and_listing_moves_agree_in_a_seeded_game():
    chance, position = random.Random(1), ChuPosition.composed()
    for _ in range(120):
        position = position.play(chance.choice(legal := position.legal_moves()))
        origin = chance.choice([at for at, piece in enumerate(position.board) if piece & BITS[position.turn]])
        steps = [(via, target) for via in shifted(origin, AROUND) for target in shifted(via, AROUND)]
        tried = [spell(origin, *route) for route in (*steps, *((None, at) for at in range(len(NAMES))))]
        playable = {move + end for move in tried for end in ("", "+") if _is_playable(position, move + end)}
        assert playable == {move for move in position.legal_moves() if move.startswith(NAMES[origin])}, legal


def _is_playable(position, move):
    try:
        return bool(position.play(move))
    except IllegalMove:
        return False


def test_lines_that_are_only_tried_do_not_count_as_occurrences():
    start = ChuPosition.composed()
    assert [after(start, "4h4g 9e9f 4g4h 9f9e").occurrence for _ in range(4)] == [2] * 4


@pytest.mark.parametrize("text", ["", "7g", "13a13b", "7g7m", "P*5e", "7g7f7e7d"])
def test_other_text_is_no_move(text):
    with pytest.raises(UnreadableMove):
        ChuPosition.composed().parse_move(text)


@pytest.mark.parametrize(
    ("old", "new"), [("/12/12", "/12"), ("/12", "/13"), ("k", "+k"), ("k", "z"), (" b", " x")]
)
def test_a_malformed_sfen_is_refused(old, new):
    with pytest.raises(ImpossiblePosition):
        ChuPosition.composed(START_SFEN.replace(old, new, 1))
