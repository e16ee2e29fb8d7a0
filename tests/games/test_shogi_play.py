import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import reduce

import pytest

from kiin.games.protocol import IllegalMove, ImpossiblePosition, UnreadableMove
from kiin.games.shogi.impasse import tally
from kiin.games.shogi.line import Cursor, stated
from kiin.games.shogi.perft import perft
from kiin.games.shogi.pieces import SET_SIZE, SQUARES, rest_of_set
from kiin.games.shogi.position import ShogiPosition
from kiin.games.shogi.start import HANDICAPS, handicap_of, handicap_sfen, standard_sfen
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
        ("4k4/9/9/9/9/9/9/9/4K4 b L 1", "L*1a", "dead_drop"),
        ("4k4/9/9/9/9/9/9/9/4K4 w l 1", "L*1i", "dead_drop"),
        ("4k4/9/9/9/9/9/9/9/4K4 w p 1", "P*1i", "dead_drop"),
        ("4k4/9/9/9/9/9/1g7/9/KN7 w p 1", "P*9h", "pawn_drop_mate"),
        ("4r3k/9/9/4S4/9/9/9/9/4K4 b - 1", "5d4c+", "king_left_in_check"),
        ("4r3k/9/4S4/9/9/9/9/9/4K4 b - 1", "5c4d+", "king_left_in_check"),
        ("4k4/9/9/9/9/9/+P8/9/4K4 b P 1", "P*9e", None),
    ],
)
def test_an_illegal_move_has_its_reason(sfen, move, reason):
    if reason is None:
        assert played(move, sfen).last_move == move
        return
    with pytest.raises(IllegalMove) as error:
        played(move, sfen)
    assert (error.value.reason, error.value.move) == (reason, move)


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
    for read in (ShogiPosition.start().parse_move, ShogiPosition.start().play):
        with pytest.raises(UnreadableMove) as error:
            read(text)
        assert (error.value.reason, error.value.move) == ("not_a_move", text)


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
    ("sfen", "reason", "facts"),
    [
        ("startpos", "not_sfen", {}),
        ("4k4/9/9/9/9/9/9/9/4K5 b - 1", "not_sfen", {}),
        ("4k4/9/9/9/9/9/9/9/4+K4 b - 1", "not_sfen", {}),
        *(
            (
                f"4k4/9/9/9/9/9/9/9/4K4 b {most}{kind}{kind} 1",
                "too_many_pieces",
                {"piece": kind, "count": most + 1, "most": most},
            )
            for kind, most in zip("RBGSNLP", (2, 2, 4, 4, 4, 4, 18), strict=True)
        ),
        ("4K4/9/9/9/9/9/9/9/4K4 b - 1", "two_kings", {"side": "black"}),
        ("4k4/9/9/9/9/9/9/9/9 b G 1", "no_king", {"side": "black"}),
        ("P3k4/9/9/9/9/9/9/9/4K4 b - 1", "dead_piece_at_start", {"piece": "P", "square": "9a"}),
        ("4k4/9/p8/p8/9/9/9/9/4K4 b - 1", "two_pawns_at_start", {"side": "white", "file": "9"}),
        ("4k4/4R4/9/9/9/9/9/9/4K4 b - 1", "king_can_be_taken", {"side": "white"}),
        ("4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1", "over_at_start", {"side": "white"}),
    ],
)
def test_an_impossible_start_is_refused_by_name(sfen, reason, facts):
    with pytest.raises(ImpossiblePosition) as error:
        ShogiPosition.start(sfen)
    assert (error.value.reason, error.value.facts) == (reason, facts)


# White's two back ranks. White's own left is on the right.
HANDICAPPED = {
    "lance": "lnsgkgsn1/1r5b1",
    "right-lance": "1nsgkgsnl/1r5b1",
    "bishop": "lnsgkgsnl/1r7",
    "rook": "lnsgkgsnl/7b1",
    "rook-lance": "lnsgkgsn1/7b1",
    "two-piece": "lnsgkgsnl/9",
    "three-piece": "lnsgkgsn1/9",
    "four-piece": "1nsgkgsn1/9",
    "five-piece": "2sgkgsn1/9",
    "left-five-piece": "1nsgkgs2/9",
    "six-piece": "2sgkgs2/9",
    "left-seven-piece": "2sgkg3/9",
    "right-seven-piece": "3gkgs2/9",
    "eight-piece": "3gkg3/9",
    "ten-piece": "4k4/9",
}


def test_a_handicap_takes_white_s_pieces_gives_white_the_move_and_is_known_by_its_position():
    assert list(HANDICAPS) == ["even", *HANDICAPPED]
    for name, back in HANDICAPPED.items():
        sfen = f"{back}/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1"
        assert (handicap_sfen(name), handicap_of(sfen)) == (sfen, name)


def test_points_count_the_hand_and_promoted_pieces_but_no_king():
    assert tally(ShogiPosition.start(), "white") == ("5a", 27, 0, 0)
    assert tally(played("", "+R3K4/9/P8/+B8/9/9/9/9/4k4 b B2Pg 1"), "black") == ("5a", 18, 13, 2)


def test_a_position_and_its_refusal_may_pass_between_threads():
    position = played("7g7f")
    with ThreadPoolExecutor(1) as other:
        assert other.submit(position.play, "3c3d").result().play("8h2b+").captures("black") == {"B": 1}
        assert other.submit(position.play, "3c3e").exception().reason == "cannot_reach"


def test_an_sfen_keeps_its_move_number_and_is_written_without_a_count_of_one():
    head = "4k4/9/9/9/9/9/9/9/4K4 b"
    assert [standard_sfen(f"{head} 1P{end}") for end in ("", " 0", " 58")] == [
        f"{head} P {n}" for n in (1, 1, 58)
    ]


def test_a_position_that_other_lines_reach_later_has_not_repeated_on_this_one():
    start = ShogiPosition.start()
    reduce(ShogiPosition.play, (SHUFFLE * 3).split(), start)
    detour = ["2h3h", "8b7b", "3h4h", "7b6b", "4h2h", "6b8b"]
    assert reduce(ShogiPosition.play, detour, start).facts() == ()


def test_white_s_checks_are_white_s_and_a_quiet_first_move_breaks_them():
    sfen, checks = "k4r3/9/9/9/9/9/9/9/4K4 w - 1", "4a5a 5i4i 5a4a 4i5i "
    assert played(checks * 3, sfen).facts() == ("repetition", "white_kept_checking")
    assert played("4a3a 5i5h 3a4a 5h5i " + checks * 2, sfen).facts() == ("repetition",)


def test_a_position_and_a_cursor_say_what_stands_on_a_square_who_reaches_it_and_what_may_be_played():
    position = played("7g7f 3c3d")
    for board in (position, Cursor(position)):
        assert [board.piece_at(square) for square in ("2b", "2h")] == ["b", "R"]
        assert sorted(board.origins("5h")) == ["2h", "4i", "5i", "6i"]
        assert (sorted(board.origins("5h", "G")), board.piece_at("5e")) == (["4i", "6i"], "")
        assert (board.allows("8h2b+"), board.allows("8h1a")) == (True, False)


def followed(moves, start=None):
    cursor = Cursor(start or ShogiPosition.start())
    cursor.play([None] * len(moves.split()), moves.split().__getitem__)
    return cursor


def test_a_cursor_plays_as_a_position_does_and_leaves_every_position_of_its_line():
    cursor = followed("7g7f 3c3d 8h2b+")
    assert (cursor.turn, cursor.last_move, followed("7g7f 3c3d").turn) == ("white", "8h2b+", "black")
    assert (followed("", played("7g7f")).last_move, cursor.position().last_move) == ("7g7f", "8h2b+")
    line = cursor.line()
    assert [each.last_move for each in line] == [None, "7g7f", "3c3d", "8h2b+"]
    assert (len(line), line[3].previous, line.end.sfen) == (4, line[2], played("7g7f 3c3d 8h2b+").sfen)
    assert followed("3c3d", played("7g7f")).line()[1].sfen == line[2].sfen
    with pytest.raises(IllegalMove, match="cannot_reach"):
        followed("7g7e")


def test_a_line_is_quiet_only_if_no_position_on_it_or_before_it_can_have_come_four_times():
    lines = [followed(moves).line() for moves in (SHUFFLE + "2h3h", SHUFFLE + "2h3h 8b7b", SHUFFLE * 3)]
    assert [line.is_quiet for line in lines] == [True, False, False]
    assert not followed("3c3d", played("7g7f")).line().is_quiet


@pytest.mark.parametrize(
    ("usi", "side", "kind", "move"),
    [
        ("7i8h", "black", "S", "7i8h"),
        ("7i8h", None, None, "7i8h"),
        ("B*5e", None, None, "B*5e"),
        ("7i8h", "black", "G", "2g2f"),
        ("7i8h", "white", "S", "2g2f"),
        ("7i7g", "black", "S", "2g2f"),
        ("B*5e", "black", "B", "2g2f"),
    ],
)
def test_a_stated_move_is_taken_at_its_word_only_if_it_is_legal_for_the_piece_that_it_names(
    usi, side, kind, move
):
    cursor = followed("7g7f 3c3d 8h2b+ 3a2b")
    cursor.play([stated(usi, side, kind)], {4: "2g2f"}.get)
    assert cursor.last_move == move


def test_a_problem_s_defender_holds_every_other_piece_but_a_king():
    rest = rest_of_set("white", {"5a": "k", "5c": "+P", "1a": "r"}, Counter("GG"))
    assert rest == {"r": 1, "b": 2, "g": 2, "s": 4, "n": 4, "l": 4, "p": 17}
    assert (rest_of_set("black", {}, Counter())["P"], SET_SIZE) == (18, 40)


def test_the_board_s_four_stars_mark_off_the_promotion_zones():
    layout = ShogiPosition.start().layout()
    assert (layout.style, layout.stars) == ("shogi", ("7c", "4c", "7f", "4f"))
