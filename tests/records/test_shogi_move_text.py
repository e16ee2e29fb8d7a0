import random

import pytest

from kiin.games.protocol import AmbiguousMove, IllegalMove, UnreadableMove
from kiin.games.shogi.position import ShogiPosition
from kiin.records.shogi.move_text import read_move, write_move
from tests.support.shogi_records import moves_of, read

THREE_GOLDS = "k8/9/9/9/9/9/9/3GGG3/K8 b G 1"
FOUR_SILVERS = "k8/9/9/9/3S1S3/9/3S1S3/9/K8 b - 1"
WHITE_GOLDS = "k8/3g1g3/9/9/9/9/9/9/K8 w - 1"
TWO_DRAGONS = "k8/9/9/9/9/9/4+R+R3/9/K8 b - 1"
SILVER_NEAR_ZONE = "k8/9/9/4S4/9/9/9/9/K8 b S 1"


@pytest.mark.parametrize(
    ("sfen", "move", "text"),
    [
        (THREE_GOLDS, "4h5g", "５七金右"),
        (THREE_GOLDS, "5h5g", "５七金直"),
        (THREE_GOLDS, "6h5g", "５七金左"),
        (THREE_GOLDS, "G*5g", "５七金打"),
        (THREE_GOLDS, "G*1a", "１一金"),
        (FOUR_SILVERS, "4g5f", "５六銀右上"),
        (FOUR_SILVERS, "6e5f", "５六銀左引"),
        (WHITE_GOLDS, "6b5b", "５二金右"),
        (TWO_DRAGONS, "5g5f", "５六龍左"),
        (SILVER_NEAR_ZONE, "5d5c+", "５三銀成"),
        (SILVER_NEAR_ZONE, "5d5c", "５三銀不成"),
    ],
)
def test_a_move_has_the_fewest_words_that_single_it_out(sfen, move, text):
    position = ShogiPosition.composed(sfen)
    assert (write_move(position, move), read_move(position, text)) == (text, move)


@pytest.mark.parametrize("text", ["７六歩", "▲76歩", "七六歩", " 7六歩(77) ", "7g7f", "７Ｇ７Ｆ", "+7776FU"])
def test_a_move_is_read_in_any_notation(text):
    assert read_move(ShogiPosition.start(), text) == "7g7f"


@pytest.mark.parametrize(
    ("sfen", "text", "candidates"),
    [
        (THREE_GOLDS, "５七金", {"５七金右", "５七金直", "５七金左"}),
        (FOUR_SILVERS, "５六銀右", {"５六銀右上", "５六銀右引"}),
        (SILVER_NEAR_ZONE, "５三銀", {"５三銀成", "５三銀不成"}),
    ],
)
def test_an_ambiguous_move_lists_its_candidates(sfen, text, candidates):
    with pytest.raises(AmbiguousMove) as refused:
        read_move(ShogiPosition.composed(sfen), text)
    assert set(refused.value.candidates) == candidates


def test_a_record_may_leave_out_that_a_piece_does_not_promote():
    assert moves_of(read(f"sfen {SILVER_NEAR_ZONE} moves ５三銀", "usi")) == ["5d5c"]


@pytest.mark.parametrize(
    ("text", "error", "reason"),
    [
        ("７五歩", IllegalMove, "cannot_reach"),
        ("７五歩(77)", IllegalMove, "cannot_reach"),
        ("７六歩成", IllegalMove, "cannot_promote"),
        ("５八金引", IllegalMove, "cannot_reach"),
        ("５五角打", IllegalMove, "not_in_hand"),
        ("△３四歩", IllegalMove, "not_your_turn"),
        ("同歩", UnreadableMove, "not_a_move"),
        ("７六歩か２六歩", UnreadableMove, "not_a_move"),
    ],
)
def test_a_refusal_quotes_the_move_as_it_was_written(text, error, reason):
    with pytest.raises(error) as refused:
        read_move(ShogiPosition.start(), text)
    assert (refused.value.reason, refused.value.move) == (reason, text)


def test_every_legal_move_among_crowded_pieces_reads_back_as_itself():
    chance = random.Random(1)
    position = ShogiPosition.composed("k8/9/2+P+P+P4/1+R1+P1+R3/2+B1+B4/2GSG4/2SGS4/2N1N4/8K b LNP2pl 1")
    for _ in range(40):
        moves = position.legal_moves()
        assert [read_move(position, write_move(position, move)) for move in moves] == moves
        position = next(
            after for after in map(position.play, chance.sample(moves, len(moves))) if not after.is_stuck
        )
