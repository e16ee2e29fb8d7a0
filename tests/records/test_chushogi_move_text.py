import random

import pytest

from kiin.games.chushogi.position import ChuPosition
from kiin.games.protocol import AmbiguousMove, IllegalMove, UnreadableMove
from kiin.records.chushogi.move_text import read_move, write_last, write_move
from kiin.rulebooks.chushogi.book import first_position
from tests.support.chushogi import drawn

BOARD = drawn(
    """
    11 7 6 5 4 3 1
    .  . . . . . . d
    .  p p . . P . e
    .  N . . . . . f
    .  . . G . G . h
    P  . . . . . P k
    """
)


@pytest.mark.parametrize(
    ("move", "written", "others"),
    [
        ("7f7e", "７五獅", ("▲7五獅子", "75獅", "七五獅子", "7-5 獅", "7五獅子 （←7六）", "７Ｆ７Ｅ")),
        ("7f7e6e", "７五・６五獅", ("7五、6五獅子", "75→65獅")),
        ("7f7e7f", "７五獅居喰い", ("7五居食い", "7五獅子(居喰い)")),
        ("3e3d+", "３四歩成", ("3四歩兵成る",)),
        ("3e3d", "３四歩不成", ("3e3d",)),
        ("5h4g", "４七金(5八)", ("4七金左", "47金将(58)")),
        ("11k11j", "11十歩", ("十一十歩", "１１十歩兵", "1110歩")),
    ],
)
def test_a_move_is_written_one_way_and_read_many(move, written, others):
    assert write_move(BOARD, move) == written
    assert {read_move(BOARD, text) for text in (written, *others)} == {move}


def test_any_pass_is_the_same_move():
    assert BOARD.play(read_move(BOARD, "じっと")).board == BOARD.board


@pytest.mark.parametrize("text", ["4七金", "3四歩", "獅居喰い"])
def test_a_text_that_fits_two_moves_is_refused_with_both(text):
    with pytest.raises(AmbiguousMove) as refused:
        read_move(BOARD, text)
    assert len({read_move(BOARD, each) for each in refused.value.candidates}) == 2


def test_digits_that_fit_two_squares_are_not_guessed_at():
    with pytest.raises(AmbiguousMove):
        read_move(drawn("11 1\nR R f", kings=False), "112飛不成")


@pytest.mark.parametrize("text", ["", "獅", "7五", "13五獅", "同獅", "7五桂", "7五獅 7六獅"])
def test_other_text_is_unreadable(text):
    with pytest.raises(UnreadableMove):
        read_move(BOARD, text)


def test_a_refusal_quotes_the_text_and_gives_the_rule():
    with pytest.raises(IllegalMove) as refused:
        read_move(drawn("7\ng d\nn e\nN g"), "7五獅")
    assert (refused.value.reason, refused.value.move) == ("lion_is_protected", "7五獅")


def test_what_is_written_in_a_seeded_game_reads_back():
    chance, position = random.Random(3), ChuPosition.composed()
    for _ in range(300):
        move = chance.choice(position.legal_moves())
        assert (
            position.play(read_move(position, write_move(position, move))).board == position.play(move).board
        )
        position = position.play(move)


def test_the_set_up_is_written_and_read_in_japanese():
    position = first_position({"handicap": "獅子二飛車落"})
    for text, move in (("並べ替え", "setup"), ("10三金(8一)", "8a10c"), ("並べ替え終了", "ready")):
        assert read_move(position, text) == move
        position = position.play(move)
        assert write_last(position, move) == text
