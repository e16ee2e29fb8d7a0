import pytest

from kiin.referee import commands as c
from kiin.referee import events as e
from kiin.rulebooks.ishioto import clauses
from tests.support.refereed import Game, counting

DEAD = ("B3", "B2")


def acceptances(game):
    return game.state.black.has_accepted, game.state.white.has_accepted


def test_only_two_passes_running_start_the_count():
    game = Game().play("E5 pass C3 pass")
    assert game.state.phase == "playing"
    assert game.play("pass").state.phase == "counting"
    assert game.refusal(game.move("G7")).code == "counting_now"


def test_marking_a_stone_marks_its_chain_and_replaces_the_whole_set():
    game = counting().do(c.Mark("white", ("E1",)), c.Mark("black", ("b2",)))
    assert game.state.dead == DEAD


def test_marking_one_chain_leaves_the_others_as_they_are():
    game = counting().do(c.MarkGroup("black", "B2", True), c.MarkGroup("white", "E1", True))
    assert len(game.state.dead) == 11
    assert game.do(c.MarkGroup("black", "E9", False)).state.dead == DEAD


@pytest.mark.parametrize(("point", "code"), [("A1", "no_stone"), ("Z9", "not_a_point")])
def test_only_a_stone_can_be_marked(point, code):
    game = counting()
    assert game.refusal(c.Mark("black", ("B2", point))).code == code
    assert game.refusal(c.MarkGroup("black", point, True)).code == code


def test_g12_the_count_is_final_when_both_accept_the_same_marking():
    game = counting().do(c.Mark("black", DEAD), c.Accept("white", DEAD))
    assert game.result is None
    assert game.do(c.Accept("black", ("B2", "B3"))).result == ("black", "counted")


def test_accepting_another_marking_or_accepting_twice_is_refused():
    game = counting().do(c.Mark("black", DEAD), c.Accept("black", DEAD))
    assert game.refusal(c.Accept("white", ())).code == "marking_differs"
    assert game.refusal(c.Accept("black", DEAD)).code == "already_accepted"


@pytest.mark.parametrize("editor", ["black", "white"])
@pytest.mark.parametrize("accepter", ["black", "white"])
def test_g12_an_edit_clears_both_acceptances_even_if_it_is_undone(accepter, editor):
    game = counting().do(c.Accept(accepter, ()), c.Mark(editor, DEAD), c.Mark(editor, ()))
    assert acceptances(game) == (False, False)


def test_sending_the_same_marking_again_is_no_edit():
    game = counting().do(c.Mark("black", DEAD), c.Accept("black", DEAD), c.Mark("white", DEAD))
    assert acceptances(game) == (True, False)


def test_g12_a_count_never_becomes_final_by_silence():
    game = counting().connect().do(c.Accept("black", ())).wait(10**7).do(c.Expire())
    assert (game.state.phase, game.may_claim("black")) == ("counting", False)


@pytest.mark.parametrize(("side", "other"), [("black", "white"), ("white", "black")])
def test_g12_either_may_resume_and_the_other_moves_first(side, other):
    game = counting().do(c.Mark("black", DEAD), c.Accept("black", DEAD), c.Resume(side))
    assert (game.state.phase, game.state.position.turn) == ("playing", other)
    assert (game.state.dead, acceptances(game)) == ((), (False, False))


def test_after_resuming_it_takes_two_more_passes_to_count():
    game = counting().do(c.Resume("black"))
    assert game.play("pass").state.phase == "playing"
    assert game.play("pass").state.phase == "counting"


def test_a_player_may_resign_during_the_count():
    assert counting().do(c.Resign("black")).result == ("white", "resigned")


@pytest.mark.parametrize("command", [c.Settle("Mori", DEAD, "why"), c.Mark(None, DEAD)])
def test_an_officer_has_no_say_until_the_count_is_referred(command):
    assert counting().refusal(command).code == "not_referred"


@pytest.mark.parametrize(
    "command", [c.Mark("black", ()), c.MarkGroup("white", "B2", True), c.Resume("white"), c.Refer("black")]
)
def test_a_referred_count_is_out_of_the_players_hands(command):
    assert counting().do(c.Refer("white")).refusal(command).code == "with_officer"


def test_the_players_may_still_agree_to_a_marking_that_the_officer_proposes():
    game = counting().do(c.Refer("white"), c.Mark(None, DEAD))
    game.do(c.Accept("white", DEAD), c.Accept("black", DEAD))
    assert (game.result, game.state.outcome.note) == (("black", "counted"), None)


def test_g12_an_officer_settles_a_referred_count_and_is_named_in_the_result():
    game = counting().do(c.Refer("black"), c.Settle("Mori", ("B2",), "no eyes"))
    outcome = game.state.outcome
    assert (outcome.winner, outcome.ruling.facts["margin"], game.state.dead) == ("black", 4.5, DEAD)
    assert outcome.note.facts == {"officer": "Mori", "reason": "no eyes"}
    assert (outcome.note.clause, outcome.note.readings) == (clauses.COUNTING, ("G12",))


def test_an_officer_may_settle_on_no_result():
    assert counting().do(c.Refer("black"), c.Settle("Mori", None, "unfinished")).result == (None, "voided")


@pytest.mark.parametrize(
    "command", [c.Mark("white", DEAD), c.MarkGroup("white", "B2", True), c.Accept("white", DEAD)]
)
def test_a_player_s_marking_is_recorded_as_theirs(command):
    game = counting().do(command)
    assert (e.Marked(game.now, "white", DEAD) in game.events, game.state.marking) == (True, "chosen")


def test_an_officer_who_settles_on_the_standing_marking_adds_no_marking():
    game = counting().do(c.Mark("black", DEAD), c.Refer("black"), c.Settle("Mori", DEAD, "no eyes"))
    assert [type(event) for event in game.events[-2:]] == [e.Referred, e.Finished]


def test_an_officer_s_marking_takes_no_right_from_a_player():
    game = counting().connect().do(c.Disconnect("black")).wait(180).do(c.Refer("black"), c.Mark(None, DEAD))
    assert game.may_claim("white")


def test_a_game_waits_for_the_side_to_move_then_for_whoever_has_not_accepted_then_for_nobody():
    def awaited(game):
        return [side for side in ("black", "white") if game.state.waits_for(side)]

    assert awaited(Game().play("E5")) == ["white"]
    assert awaited(counting()) == ["black", "white"]
    assert awaited(counting().do(c.Accept("black", ()))) == ["white"]
    assert awaited(counting().do(c.Refer("black"))) == awaited(counting().do(c.Resign("black"))) == []
