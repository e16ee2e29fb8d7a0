"""Each point on which the federation's rules and lishogi's differ, then the endings that they share."""

import pytest

from kiin.games.chushogi.squares import RANKS
from kiin.games.protocol import opponent
from kiin.rulebooks.chushogi.book import RULES
from tests.support.chushogi import after, drawn, fault, result
from tests.support.cited import cited

BOOKS = ("federation", "lishogi")
FEDERATION = RULES["federation"]
PROTECTED, ELSEWHERE = "counterstrike_on_protected_lion", "counterstrike_on_another_lion"


def faults(diagram, moves, reply):
    return [fault(after(drawn(diagram, rules), moves), reply) for rules in BOOKS]


def results(diagram, moves="", **options):
    return [result(after(drawn(diagram, rules, **options), moves), rules) for rules in BOOKS]


def test_after_a_rook_takes_a_lion_the_federation_spares_only_a_protected_lion():
    diagram = """
        7 6 5 4 3
        r . . . n d
        . . . . . e
        N . . . R f
        G . . . . g
        """
    assert faults(diagram, "3f3d", "7d7f") == [PROTECTED, ELSEWHERE]
    assert faults(diagram.replace("G", "."), "3f3d", "7d7f") == [None, ELSEWHERE]
    assert faults(diagram, "3f3d 12a12b 12l12k", "7d7f") == [None, None]


def test_the_federation_spares_a_protected_kirin_that_promoted_by_the_capture():
    diagram = """
        7 6 5
        n . r d
        . . . e
        O . . f
        R . . g
        """
    assert faults(diagram, "7f7d+", "5d7d") == [PROTECTED, None]
    assert faults(diagram, "7f7d", "5d7d") == [None, None]


def test_an_adjacent_lion_and_tsukegui_override_the_ban():
    diagram = """
        7  6 5 4 3
        +o . . . n d
        S  . . . . e
        N n  . . R f
        G  . . . . g
        """
    assert faults(diagram, "3f3d", "6f7f") == faults(diagram, "3f3d", "7d7e7f") == [None, None]


def test_the_ban_is_set_by_either_step_of_a_falcon_and_holds_for_either_step_of_an_eagle():
    diagram = """
        8  7 6 5  4 3
        +d . . .  . . d
        .  N . .  . n e
        .  G N .  . +H f
        """
    for reply in ("8d7e8d", "8d7e6f", "8d6f"):
        assert faults(diagram, "3f3e3f", reply) == [PROTECTED, ELSEWHERE]


def test_mate_ends_the_game_only_for_the_federation():
    diagram = """
        7 6 5 4 3 2 1
        . . . . . . k a
        . . . . . . . b
        . . . . . . . c
        p . . . N . . d
        K G . . . . . l
        """
    assert results(diagram, "3d2c", kings=False) == [("black", "checkmated"), None]
    assert results(diagram, "3d2c 7d7e 2c1a", kings=False) == [("black", "royals_taken")] * 2
    assert results(diagram.replace("p", "+e"), "3d2c 7d7e 2c1a", kings=False)[0] is None


def test_a_bare_king_loses_to_more_material_only_on_lishogi():
    diagram = """
        7 6 5
        k . . a
        . . . b
        K G R l
        """
    assert results(diagram, kings=False) == [None, ("black", "king_bared")]
    assert results(diagram.replace("R", "."), kings=False) == [("black", "king_bared")] * 2
    assert results(diagram.replace("R", "+E"), kings=False) == [None, None]
    assert results(diagram.replace("G R", "P I"), kings=False) == [None, None]


def test_a_bare_king_that_can_take_the_last_piece_plays_on_and_may_draw():
    diagram = """
        7 6
        k . a
        g . b
        . G c
        K . l
        """
    assert results(diagram, "6c7b", kings=False) == [None, None]
    assert results(diagram, "6c7b 7a7b", kings=False) == [(None, "kings_alone")] * 2


SHUFFLERS = """
    7 6 5 4 3
    n . . . . c
    . . . . . d
    . . p . . e
    . . . . . f
    . . . . R g
    N . . . . j
    """
DRAWN = (None, "repetition_drawn")


def test_a_quiet_repetition_is_lost_by_the_side_to_move_or_drawn():
    cycle = "12l12k 12a12b 12k12l 12b12a "
    assert results(SHUFFLERS, cycle * 2) == [None, None]
    assert results(SHUFFLERS, cycle * 3) == [("white", "repetition_begun"), DRAWN]


def test_a_repetition_is_lost_by_the_first_to_pass_or_drawn():
    assert results(SHUFFLERS, "12l12k 7c7d7c 12k12l 7c7d7c " * 3) == [("black", "repeated_pass"), DRAWN]
    assert results(SHUFFLERS, "7j7i7j 7c7d7c " * 3) == [("white", "repeated_pass"), DRAWN]


def test_one_attack_loses_a_repetition_for_the_federation_and_constant_attack_for_both():
    assert results(SHUFFLERS, "3g5g 7c7d7c 5g3g 7c7d7c " * 3) == [("white", "repeated_attack"), DRAWN]
    chase = "3g5g " + "7c7d7c 5g5h 7c7d7c 5h5g " * 3
    assert results(SHUFFLERS, chase) == [("white", "repeated_attack")] * 2


def test_perpetual_check_loses_a_repetition():
    diagram = """
        3 2 1
        . . k a
        . . . b
        g . . e
        . R . g
        K G . l
        """
    checks = "2g1g " + "1a2a 1g2g 2a1a 2g1g " * 3
    assert results(diagram, checks, kings=False) == [
        ("white", "perpetual_check"),
        ("white", "repeated_attack"),
    ]


def test_a_side_with_no_move_loses():
    diagram = """
        12 11 10 9
        K  L  .  . a
        P  P  .  . b
        .  r  g  k l
        """
    assert results(diagram, kings=False) == [("white", "left_no_move")] * 2


MATE = """
    7 6 5 4 3 2 1
    . . . . . . k a
    p . . . . N . c
    K G . . . . . l
    """
STUCK = """
    12 11 10 9
    K  L  .  . a
    P  P  .  . b
    .  r  g  k l
    """


def turned(diagram):
    """The same position from the other side of the board, with the colours changed over."""
    files, *rows = (row.split() for row in diagram.strip().splitlines())
    lines = [" ".join([*map(str.swapcase, cells), RANKS[-1 - RANKS.index(rank)]]) for *cells, rank in rows]
    return "\n".join([" ".join(str(13 - int(file)) for file in files), *lines])


@pytest.mark.parametrize(
    ("diagram", "loser", "ruling"),
    [
        (MATE, "white", "checkmated [federation royals]"),
        (STUCK, "black", "left_no_move [federation royals]"),
        ("7 6\n g . a\n K G l", "white", "royals_taken [federation royals]"),
        ("7 6\n k . a\n K G l", "white", "king_bared [federation bare-king]"),
    ],
)
def test_each_loss_cites_its_clause_and_befalls_either_side_alike(diagram, loser, ruling):
    for drawing, side in ((diagram, loser), (turned(diagram), opponent(loser))):
        outcome = FEDERATION.verdict(drawn(drawing, turn=side, kings=False))
        assert (outcome.winner, cited(outcome.ruling)) == (opponent(side), ruling)


def test_the_draws_and_a_repetition_cite_their_clauses():
    cycle = "12l12k 12a12b 12k12l 12b12a " * 3
    assert [cited(RULES[book].verdict(after(drawn(SHUFFLERS), cycle)).ruling) for book in BOOKS] == [
        "repetition_begun [federation repetition]",
        "repetition_drawn [lishogi repetition]",
    ]
    kings = drawn("7\n k a\n K l", kings=False)
    assert cited(FEDERATION.verdict(kings).ruling) == "kings_alone [federation bare-king]"


def test_a_study_with_no_royal_is_nobody_s_win():
    assert results("7\n g a\n G l", kings=False) == [None, None]


def test_a_king_with_a_prince_is_not_bare():
    assert results("7 6\n k +e a\n K G l", kings=False) == [None, None]


def test_a_bare_king_is_saved_by_a_piece_within_its_reach_only_on_its_own_turn():
    diagram = """
        7
        k a
        G b
        K l
        """
    assert results(diagram, turn="white", kings=False)[0] is None
    assert results(diagram, turn="black", kings=False)[0] == ("black", "king_bared")
    assert results(diagram.replace("G b", "G c"), turn="white", kings=False)[0] == ("black", "king_bared")
