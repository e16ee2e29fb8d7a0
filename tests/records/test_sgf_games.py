import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiin.presentation.record_faults import word_fault
from kiin.records.protocol import Fault
from kiin.records.sgf.reader import read_sgf
from tests.support.diagram import position

KO = "(;SZ[4]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]"


def read(text):
    (game,) = read_sgf(text)
    return game


def test_set_up_may_come_anywhere_and_in_compressed_lists():
    game = read("(;SZ[4:3];AB[aa:bb];W[dc];AE[ba]AW[ab][db:ca]PL[W])")
    assert game.position.pieces() == position("X . O O\nO X O O\n. . . O").pieces()
    assert (game.moves, game.position.turn) == (1, "white")


def test_both_spellings_of_a_pass_are_moves():
    game = read("(;B[];W[tt])")
    assert (game.moves, game.position.pieces()) == (2, {})


def test_tt_is_a_point_on_a_board_of_more_than_19_lines():
    assert read("(;SZ[21];B[tt])").position.pieces() == {"U2": "black"}


def test_a_side_may_move_twice_running_and_so_fill_its_ko():
    game = read(KO + ";B[bb])")
    assert (game.moves, game.illegal) == (2, None)


@pytest.mark.parametrize(("move", "code"), [("W[bb]", "ko"), ("W[cb]", "occupied"), ("W[aa]", "suicide")])
def test_replay_stops_before_the_first_illegal_move(move, code):
    game = read(f"{KO};C[a\nb]\n{move};B[dd])")
    assert (game.moves, game.illegal.code, game.illegal.line, game.illegal.facts["number"]) == (1, code, 3, 2)


def test_players_are_found_past_the_root_and_an_empty_name_is_none():
    game = read("(;PW[];PB[ 山田\\\n太郎 ])")
    assert (game.black, game.white) == ("山田太郎", None)


@pytest.mark.parametrize(
    ("written", "komi"),
    [("", 0), ("KM[]", 0), ("KM[6.50]", 6.5), ("KM[-3]", -3), ("KM[6,5]", 6.5), ("KO[６目半]", 6.5)],
)
def test_komi_is_read_as_programs_write_it(written, komi):
    game = read(f"(;{written})")
    assert (game.position.komi, game.doubts) == (komi, ())


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("(;KM[9999];W[aa])", "unclear_komi"),
        ("(;KM[nan];W[aa])", "unclear_komi"),
        ("(;KM[6.5];KM[0.5]W[aa])", "stated_twice"),
        ("(;W[aa]TB[zy])", "not_a_point"),
        ("(;HA[2];W[aa])", "handicap_not_placed"),
        ("(;W[aa]TB[bb]TW[bb])", "territory_of_both"),
    ],
)
def test_what_clouds_only_the_score_leaves_the_moves_readable(text, code):
    game = read(text)
    assert (game.moves, [doubt.code for doubt in game.doubts]) == (1, [code])


def test_a_stone_is_dead_only_on_the_other_sides_territory():
    assert read("(;SZ[5]AB[aa][ee]AW[ba][de];TB[aa:ba]TW[de:ee])").dead == ("B5", "E1")


def test_marks_outlast_passes_but_not_later_stones():
    assert read("(;W[aa]TB[aa];B[];W[])").dead == ("A19",)
    assert read("(;W[aa]TB[aa];B[cc])").dead is None


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("(;\nGM[2])", "not_go"),
        ("(;\nSZ[big])", "not_a_size"),
        ("(;\nSZ[26])", "size_out_of_range"),
        ("(;\nSZ[0])", "size_out_of_range"),
        ("(;SZ[9]\n;SZ[13])", "stated_twice"),
        ("(;SZ[9]\n;B[jj])", "not_a_point"),
        ("(;AB[aa]\n[aa:zz])", "not_a_point"),
        ("(;\nB[aa]W[bb])", "two_moves_in_node"),
        ("(;\nB[aa][bb])", "two_moves_in_node"),
        ("(;AB[aa]\nAW[aa])", "stone_of_both"),
    ],
)
def test_a_game_with_no_clear_meaning_is_refused_with_its_cause_and_line(text, code):
    fault = read(text)
    assert (fault.code, fault.line) == (code, 2)
    assert word_fault(fault, "ja") != word_fault(fault, "en")


def test_a_bad_game_in_a_collection_leaves_the_others():
    first, second, third, fourth = read_sgf("(;B[aa])\n(;GM[2])\n(;B[aa];W[bb])\n(;B[")
    assert (first.moves, second.code, third.moves, third.line, fourth.line) == (1, "not_go", 2, 3, 4)


PIECES = [
    *"();[]\\\n:",
    "(;",
    ";B[aa]",
    "W[ab]",
    "W[]",
    "AB",
    "SZ",
    "KM",
    "TB",
    "TW",
    "PL",
    "[2]",
    "[aa:bb]",
    "é",
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_games_or_faults_that_can_be_worded(text):
    games = list(read_sgf(f"(;{text})"))
    assert games
    for game in games:
        for fault in [game] if isinstance(game, Fault) else filter(None, [game.illegal, *game.doubts]):
            assert fault.line and word_fault(fault, "ja")
