import random

import pytest

from kiin.games.chushogi.moves import spell
from kiin.games.chushogi.perft import perft
from kiin.games.chushogi.pieces import BITS
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.squares import AROUND, NAMES, shifted
from kiin.games.chushogi.start import START_SFEN
from kiin.games.chushogi.threats import is_mated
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
    for read in (ChuPosition.composed().parse_move, ChuPosition.composed().play):
        with pytest.raises(UnreadableMove) as error:
            read(text)
        assert (error.value.reason, error.value.move) == ("not_a_move", text)


@pytest.mark.parametrize(
    ("old", "new"), [("/12/12", "/12"), ("/12", "/13"), ("k", "+k"), ("k", "z"), (" b", " x")]
)
def test_a_malformed_sfen_is_refused(old, new):
    with pytest.raises(ImpossiblePosition) as error:
        ChuPosition.composed(START_SFEN.replace(old, new, 1))
    assert error.value.reason == "not_chushogi_sfen"


def test_a_move_is_read_in_either_case_and_an_sfen_keeps_its_move_number():
    assert ChuPosition.composed().parse_move(" 7I7H ") == "7i7h"
    head = START_SFEN.removesuffix(" - 1")
    assert [ChuPosition.composed(head + end).number for end in ("", " - 0", " - 1", " - 58")] == [1, 1, 1, 58]


def test_only_the_mover_s_own_piece_moves_and_only_a_lion_s_power_steps_twice():
    start = ChuPosition.composed()
    moves = ("7f7e", "7d7e", "4h4g4f")
    assert [fault(start, move) for move in moves] == ["no_piece_there", "no_piece_there", "cannot_reach"]


def test_a_pawn_that_does_not_protect_the_lion_may_be_taken_on_the_way_to_it():
    assert fault(drawn("7\nn e\np f\nN g"), "7g7f7e") is None


def test_a_falcon_that_takes_the_only_protector_on_its_first_step_may_strike_back_at_the_lion():
    diagram = """
        7  6 5 4 3
        +h . . . n d
        R  . . . . e
        N  . . . R f
        """
    struck = drawn(diagram).play("3f3d")
    assert [fault(struck, move) for move in ("7d7f", "7d7e7f")] == ["counterstrike_on_protected_lion", None]


def test_on_lishogi_a_falcon_may_take_the_new_lion_on_its_first_step():
    diagram = """
        7
        +h c
        n  d
        .  e
        O  f
        """
    assert fault(drawn(diagram, "lishogi").play("7f7d+"), "7c7d7c") is None


def test_a_position_reports_few_pieces_no_move_and_the_fourth_occurrence():
    start = ChuPosition.composed()
    assert (start.facts(), start.play("7i7h").occurrence) == ((), 1)
    assert after(start, "4h4g 9e9f 4g4h 9f9e " * 3).facts() == ("repetition",)
    assert drawn("12 11\nK L a\nP P b", kings=False).facts() == ("few_pieces", "no_legal_move")


@pytest.mark.parametrize("black", ["K P I", "K L I", "G P I"])
@pytest.mark.parametrize("is_swapped", [False, True])
def test_a_side_with_no_royal_or_nothing_but_foot_soldiers_and_lances_has_few_pieces(black, is_swapped):
    rows = f"k g p b\ni l f c\n{black} j"
    cells = [row.rsplit(" ", 1) for row in rows.splitlines()]
    diagram = "\n".join(f"{pieces.swapcase() if is_swapped else pieces} {rank}" for pieces, rank in cells)
    assert drawn(f"7 5 3\n{diagram}", kings=False).facts() == ("few_pieces",)


def test_a_royal_in_the_corner_is_checked_and_two_princes_side_by_side_are_not():
    assert drawn("12\nk a\nR g", turn="white", kings=False).check == NAMES.index("12a")
    assert drawn("12 11\n+e +e a\nR R g", turn="white", kings=False).check is None


@pytest.mark.parametrize(
    ("on_3e", "on_5e", "is_mate"), [(".", "p", True), (".", "m", False), ("p", ".", False)]
)
def test_mate_is_averted_by_a_block_or_by_taking_the_other_royal(on_3e, on_5e, is_mate):
    diagram = f"""
        5       3       2 1
        .       .       . k a
        {on_5e} {on_3e} . . e
        .       K       . . f
        .       .       R R g
        """
    assert is_mated(drawn(diagram, turn="white", kings=False)) == is_mate


def test_lines_are_counted_until_the_game_ends_unless_it_is_over_already():
    start = ChuPosition.composed()
    assert [perft(start, depth, lambda _: False) for depth in range(3)] == [1, 36, 1296]
    assert perft(start, 2, lambda position: position.last_move == "7i7h") == 1296 - 36
    assert perft(start, 2, lambda _: True) == 1296


def test_the_board_s_four_stars_mark_off_the_promotion_zones():
    layout = ChuPosition.composed().layout()
    assert (layout.style, layout.stars) == ("chushogi", ("9d", "5d", "9h", "5h"))
