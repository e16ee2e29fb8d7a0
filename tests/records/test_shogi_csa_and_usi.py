import pytest

from kiin.games.shogi.start import START_SFEN, handicap_sfen
from kiin.records.shogi import endings
from kiin.records.shogi.formats import CSA, USI
from kiin.records.shogi.targets import TARGETS
from tests.support.shogi_records import PROBLEM_SFEN, ending_of, fault_of, moves_of, read


@pytest.mark.parametrize(
    "moves",
    [
        "+7776FU\nT3\n'*よし\n-3334FU\nT0.25",
        "+7776FU,T3,'*よし\n-3334FU,T0.25,",
        "  +7776fu T3 '*よし\n-3334FU T0.25  ",
        "＋７７７６ＦＵ，Ｔ３\n'*よし\n−3334FU\nT0.25",
    ],
)
def test_csa_statements_are_read_however_they_are_separated(moves):
    game = read(f"V2.2\nN+Yamada, Taro\nN-佐藤\n$EVENT:例会\nPI\n+\n{moves}\n%TORYO", "csa")
    main = game.record.branches[0].branch
    assert (game.black, game.white, game.record.record.headers) == (
        "Yamada, Taro",
        "佐藤",
        [("棋戦", "例会")],
    )
    assert (moves_of(game), [step.spent for step in main.steps]) == (["7g7f", "3c3d"], [3000, 250])
    assert (main.remarks, ending_of(game), game.notes) == ({1: [("*", "よし")]}, endings.RESIGNED, ())


@pytest.mark.parametrize(
    ("position", "sfen"),
    [
        ("PI\n+", START_SFEN),
        ("PI82HI22KA\n-", handicap_sfen("two-piece")),
        ("P-51OU\nP+53FU00KI\nP-00AL\n+", PROBLEM_SFEN),
    ],
)
def test_a_csa_position_is_a_handicap_or_a_list_of_pieces(position, sfen):
    assert read(position, "csa").sfen == sfen


@pytest.mark.parametrize(
    ("ending", "winner"),
    [
        ("%TORYO", "black"),
        ("%TIME_UP", "black"),
        ("%ILLEGAL_MOVE", "black"),
        ("%-ILLEGAL_ACTION", "black"),
        ("%+ILLEGAL_ACTION", "white"),
        ("%KACHI", "white"),
        ("%SENNICHITE", None),
    ],
)
def test_a_csa_ending_is_told_of_the_side_to_move(ending, winner):
    assert ending_of(read(f"PI\n+\n+7776FU\n{ending}", "csa")).winner("white") == winner


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("PI\n+\n+7776XX", "not_a_move", 3),
        ("PI\n+\n7776FU", "not_a_move", 3),
        ("PI\n+\n+7776GI", "cannot_reach", 3),
        ("PI\n+\n+7776TO", "cannot_promote", 3),
        ("PI\n-\n+7776FU", "not_your_turn", 3),
        ("V2\nPI82KA\n-", "bad_csa_position", 2),
        ("V2\nP+51OU51FU", "bad_csa_position", 2),
        ("P+00FU00AL\n" * 1000, "bad_csa_position", 4),
        ("V2\nP1 *  *  *  * -OU *  *  *  * \n+", "bad_diagram", 2),
        ("PI\n+\n+7776FU\nN+山田", "head_after_moves", 4),
        ("PI\n+\n%CHUDAN\n+7776FU", "move_after_end", 4),
    ],
)
def test_broken_csa_names_its_fault_and_its_line(text, code, line):
    assert fault_of(read(text, "csa")) == (code, line)


def test_a_broken_csa_game_leaves_the_others():
    games = CSA.read("PI\n+\n+7776FU\n/\nPI\n+\n+77\n+2726FU\n/\nPI\n+\n+2726FU\n")
    assert [fault_of(game) for game in games] == [None, ("not_a_move", 7), None]


def test_a_csa_file_of_several_games_gives_its_version_once():
    text = TARGETS["csa"].write(list(USI.read("startpos moves 7g7f\nstartpos moves 2g2f"))).text
    assert text == "'CSA encoding=UTF-8\nV3.0\nPI\n+\n+7776FU\n/\nPI\n+\n+2726FU\n"


@pytest.mark.parametrize(
    "line",
    [
        "position startpos moves 7g7f",
        "# 例会\n\n  startpos  moves\t7G7F resign ",
        f"position sfen {START_SFEN} moves 7g7f",
        f"{START_SFEN.removesuffix(' 1')} moves 7g7f",
    ],
)
def test_usi_is_read_with_or_without_its_first_words(line):
    assert moves_of(read(line, "usi")) == ["7g7f"]


def test_each_broken_line_of_usi_leaves_the_others():
    lines = ["go", "startpos moves 7g7x", "sfen 9/9 b - 1", "startpos moves 7g7f 7f7e", "position startpos"]
    assert [fault_of(game) for game in USI.read("\n".join(lines))] == [
        ("not_usi", 1),
        ("not_a_move", 2),
        ("not_sfen", 3),
        ("no_piece_there", 4),
        None,
    ]
