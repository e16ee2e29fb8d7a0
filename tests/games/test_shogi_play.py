import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from kiin.games.protocol import IllegalMove, ImpossiblePosition, UnreadableMove
from kiin.games.shogi.impasse import tally
from kiin.games.shogi.perft import perft
from kiin.games.shogi.pieces import SQUARES
from kiin.games.shogi.position import ShogiPosition
from kiin.games.shogi.start import HANDICAPS, handicap_sfen
from tests.support.shared import SHARED, needs_shared

FACTS = SHARED / "records" / "shogi" / "facts"
SHUFFLE = "2h3h 8b7b 3h2h 7b8b "


def played(moves, sfen=None):
    position = ShogiPosition.composed(sfen) if sfen else ShogiPosition.start()
    for move in moves.split():
        position = position.play(move)
    return position


def test_the_published_counts_from_the_start():
    assert [perft(ShogiPosition.start(), depth) for depth in range(5)] == [1, 30, 900, 25470, 719731]


@needs_shared
def test_the_public_counts_agree():
    cases = json.loads((FACTS / "perft.json").read_text())
    assert [case for case in cases if perft(played("", case["sfen"]), case["depth"]) != case["nodes"]] == []


@pytest.mark.parametrize(
    ("sfen", "move", "reason"),
    [
        (None, "5e5d", "no_piece_there"),
        (None, "3c3d", "no_piece_there"),
        (None, "7g7e", "cannot_reach"),
        (None, "2h2b", "cannot_reach"),
        (None, "2h2g", "own_piece_there"),
        (None, "7g7f+", "cannot_promote"),
        (None, "P*5e", "not_in_hand"),
        ("4k4/9/G8/9/9/9/9/9/4K4 b - 1", "9c9b+", "cannot_promote"),
        ("4k4/P8/9/9/9/9/9/9/4K4 b - 1", "9b9a", "must_promote"),
        ("4k4/9/9/9/9/n8/9/9/4K4 w - 1", "9f8h", "must_promote"),
        ("4k4/9/9/9/9/9/9/9/4K4 b N 1", "N*1b", "dead_drop"),
        ("4k4/9/9/9/9/9/9/9/4K4 b N 1", "N*5i", "square_taken"),
        ("4k4/9/9/9/9/9/P8/9/4K4 b P 1", "P*9e", "two_pawns"),
        ("k8/9/1G7/1N7/9/9/9/9/1R2K4 b P 1", "P*9b", None),
        ("kn7/9/1G7/9/9/9/9/9/4K4 b P 1", "P*9b", "pawn_drop_mate"),
        ("kn7/7r1/1G7/9/9/9/9/9/4K4 b P 1", "P*9b", None),
        ("4k4/4r4/9/9/9/9/9/4G4/4K4 b - 1", "5h4h", "king_left_in_check"),
        ("4k4/4r4/9/9/9/9/9/9/4K4 b P 1", "P*1e", "king_left_in_check"),
        ("4k4/9/9/9/9/9/+P8/9/4K4 b P 1", "P*9e", None),
    ],
)
def test_an_illegal_move_has_its_reason(sfen, move, reason):
    if reason is None:
        assert played(move, sfen).last_move == move
        return
    with pytest.raises(IllegalMove) as error:
        played(move, sfen)
    assert error.value.reason == reason


def test_a_move_plays_exactly_when_it_is_listed():
    chance, position = random.Random(1), ShogiPosition.start()
    for _ in range(150):
        legal = position.legal_moves()
        tried = [
            a + b + end for a in chance.sample(SQUARES, 3) for b in SQUARES if a != b for end in ("", "+")
        ]
        for move in chance.sample(tried, 40) + [f"{kind}*{chance.choice(SQUARES)}" for kind in "RBGSNLP"]:
            if move not in legal:
                with pytest.raises(IllegalMove):
                    position.play(move)
        position = position.play(chance.choice(legal))


@pytest.mark.parametrize("text", ["", "7g7g", "K*5e", "7g7f++", "0a1a", "７g７f", "7g7f\n7f7e", "P*5e+"])
def test_text_that_is_not_usi_is_unreadable(text):
    with pytest.raises(UnreadableMove):
        ShogiPosition.start().parse_move(text)


def test_mate_and_having_no_move_are_told_apart():
    assert played("G*5b", "4k4/9/4P4/9/9/9/9/9/4K4 b G 1").facts() == ("checkmate",)
    assert played("8d8c", "k8/2G6/9/1G7/9/9/9/9/4K4 b - 1").facts() == ("no_legal_move",)


def test_the_fourth_occurrence_is_a_repetition():
    assert played(SHUFFLE * 2 + "2h3h 8b7b 3h2h").facts() == ()
    assert played(SHUFFLE * 3).facts() == ("repetition",)


def test_another_line_s_positions_are_not_counted():
    start = ShogiPosition.start()
    for _ in range(4):
        position = start
        for move in SHUFFLE.split():
            position = position.play(move)
        assert position.facts() == ()


def test_one_quiet_move_since_the_first_occurrence_is_no_perpetual_check():
    sfen, checks = "6k2/9/9/9/9/9/9/7R1/K8 b - 1", "2h3h 3a2a 3h2h 2a3a "
    assert played(checks * 3, sfen).facts() == ("repetition", "black_kept_checking")
    assert played("2h1h 3a4a 1h2h 4a3a " + checks * 2, sfen).facts() == ("repetition",)


@pytest.mark.parametrize(
    ("sfen", "reason"),
    [
        ("startpos", "not_sfen"),
        ("4k4/9/9/9/9/9/9/9/4K5 b - 1", "not_sfen"),
        ("4k4/9/9/9/9/9/9/9/4+K4 b - 1", "not_sfen"),
        ("4k4/9/9/9/9/9/9/9/4K4 b 2Rr 1", "too_many_pieces"),
        ("4K4/9/9/9/9/9/9/9/4K4 b - 1", "two_kings"),
        ("4k4/9/9/9/9/9/9/9/9 b G 1", "no_king"),
        ("P3k4/9/9/9/9/9/9/9/4K4 b - 1", "dead_piece_at_start"),
        ("4k4/9/p8/p8/9/9/9/9/4K4 b - 1", "two_pawns_at_start"),
        ("4k4/4R4/9/9/9/9/9/9/4K4 b - 1", "king_can_be_taken"),
        ("4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1", "over_at_start"),
    ],
)
def test_an_impossible_start_is_refused_by_name(sfen, reason):
    with pytest.raises(ImpossiblePosition) as error:
        ShogiPosition.start(sfen)
    assert error.value.reason == reason


def test_a_handicap_takes_white_s_pieces_and_gives_white_the_move():
    assert handicap_sfen("lance").startswith("lnsgkgsn1/1r5b1/")
    assert handicap_sfen("rook-lance").startswith("lnsgkgsn1/7b1/")
    assert handicap_sfen("six-piece") == "2sgkgs2/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1"
    assert len({ShogiPosition.start(handicap_sfen(name)).sfen for name in HANDICAPS}) == len(HANDICAPS)


def test_points_count_the_hand_and_promoted_pieces_but_no_king():
    assert tally(ShogiPosition.start(), "white") == ("5a", 27, 0, 0)
    assert tally(played("", "+R3K4/9/P8/+B8/9/9/9/9/4k4 b B2Pg 1"), "black") == ("5a", 18, 13, 2)


def test_a_position_and_its_refusal_may_pass_between_threads():
    position = played("7g7f")
    with ThreadPoolExecutor(1) as other:
        assert other.submit(position.play, "3c3d").result().play("8h2b+").captures("black") == {"B": 1}
        assert other.submit(position.play, "3c3e").exception().reason == "cannot_reach"
