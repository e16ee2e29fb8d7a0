import pytest

from kiin.referee import commands as c
from kiin.referee.events import Marked
from tests.support.refereed import counting

DEAD = ("B3", "B2")


def proposal(game, dead=DEAD):
    return c.Propose(dead, len(game.state.moves))


def test_a_proposal_is_a_marking_with_no_side_that_both_players_must_still_accept():
    game = counting()
    game.do(proposal(game))
    assert game.events[-1] == Marked(game.now, None, DEAD)
    assert game.state.marking == "proposed"
    assert game.do(c.Accept("white", DEAD)).result is None
    assert game.do(c.Accept("black", DEAD)).result == ("black", "counted")


@pytest.mark.parametrize(
    "first",
    [
        c.Mark("white", ()),
        c.MarkGroup("white", "E1", True),
        c.Accept("white", ()),
        c.Refer("white"),
        c.Resume("white"),
        c.Resign("white"),
        c.Propose((), 24),
    ],
)
def test_a_proposal_that_is_not_first_does_nothing(first):
    game = counting().do(first)
    before = game.state
    assert game.do(proposal(game)).state == before


def test_a_proposal_for_an_earlier_count_does_nothing_and_each_count_gets_its_own():
    game = counting()
    earlier = proposal(game)
    game.do(c.Mark("black", ()), c.Resume("black")).play("pass pass").do(earlier)
    assert game.state.dead == ()
    assert game.do(proposal(game)).state.dead == DEAD


@pytest.mark.parametrize("has_landed", [False, True])
@pytest.mark.parametrize("dead", [(), DEAD, tuple(f"E{row}" for row in range(9, 0, -1))])
def test_accepting_ones_own_set_works_whether_or_not_the_proposal_has_landed(has_landed, dead):
    game = counting()
    seq = game.state.seq
    if has_landed:
        game.do(proposal(game))
    game.do(c.Accept("black", dead), seq=seq).do(proposal(game), c.Accept("white", dead))
    assert (game.state.phase, game.state.dead) == ("finished", dead)


def test_a_proposal_that_one_player_has_accepted_is_not_replaced_by_the_other_s_acceptance():
    game = counting()
    game.do(proposal(game), c.Accept("black", DEAD))
    assert game.refusal(c.Accept("white", ())).code == "marking_differs"
