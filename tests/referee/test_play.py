import pytest
from msgspec.structs import replace

from kiin.games.protocol import AmbiguousMove
from kiin.referee import commands as c
from kiin.referee import events as e
from kiin.referee.verdicts import refuse_move
from kiin.rulebooks.ishioto import clauses
from tests.support.refereed import START, Game, Shogi

# Black has just taken a ko on C1, capturing B1.
KO = "A1 B1 B2 C2 J9 D1 C1"


def test_a_move_is_recorded_in_its_standard_spelling_at_the_servers_time():
    game = Game().wait(2).do(c.Move("black", " e5", 0))
    assert game.events[1:] == [e.Moved(START + 2000, "black", "E5", 0)]
    assert (game.state.position.pieces(), game.state.position.turn) == ({"E5": "black"}, "white")


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (c.Move("white", "C1", 7), "occupied"),
        (c.Move("white", "B1", 7), "ko"),
        (c.Move("white", "K1", 7), "not_a_point"),
        (c.Move("white", "", 7), "not_a_point"),
        (c.Move("black", "E5", 7), "not_your_turn"),
        (c.Move("black", "C1", 6), "wrong_ply"),  # the last move, sent again
        (c.Move("white", "E5", 5), "wrong_ply"),  # one meant for an earlier turn
        (c.Move("white", "E5", 9), "wrong_ply"),
        (c.Decline("white"), "no_offer"),
        (c.Claim("white"), "no_right_to_claim"),
        (c.Mark("white", ("A1",)), "not_counting"),
        (c.Accept("white", ()), "not_counting"),
        (c.Resume("white"), "not_counting"),
        (c.Refer("white"), "not_counting"),
        (c.Settle("Officer", None, "why"), "not_counting"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(command, code):
    game, undisturbed = Game().play(KO).wait(20), Game().play(KO).wait(20)
    assert game.refusal(command).code == code
    after, expected = game.wait(20).play("E5").state, undisturbed.wait(20).play("E5").state
    assert replace(after, book=expected.book) == expected


@pytest.mark.parametrize(("moves", "move", "code"), [(KO, "B1", "ko"), ("A2 E5 B1", "A1", "suicide")])
def test_g10_retaking_a_ko_at_once_and_suicide_are_refused(moves, move, code):
    game = Game().play(moves)
    ruling = game.refusal(game.move(move))
    assert (ruling.code, ruling.facts, ruling.readings) == (code, {"move": move}, ("G10",))


def test_g10_a_position_may_come_round_again():
    game = Game().play(f"{KO} pass pass").do(c.Resume("black")).play("B1 pass pass")
    game.do(c.Resume("white")).play("C1")
    assert game.state.position.pieces() == Game().play(KO).state.position.pieces()


@pytest.mark.parametrize("command", [c.Move("black", "G7", 2), c.Resign("white"), c.Offer("black")])
def test_a_command_that_answers_an_older_state_is_refused(command):
    game = Game().play("E5 C3")
    ruling = game.refusal(command, seq=1)
    assert (ruling.code, ruling.facts) == ("game_moved_on", {"seq": 1, "present": 2})
    assert game.do(command, seq=2).state.seq == 3


def test_chat_and_connections_do_not_make_a_command_stale():
    game = Game().connect().do(c.Say("Aki", "hello"), c.Disconnect("white"), c.Connect("white"))
    assert game.do(game.move("E5"), seq=0).state.seq == 1


@pytest.mark.parametrize(("side", "winner"), [("black", "white"), ("white", "black")])
def test_either_player_may_resign_whoever_is_to_move(side, winner):
    game = Game().play("E5 C3").do(c.Resign(side))
    assert (game.result, game.state.outcome.ruling.clause) == ((winner, "resigned"), clauses.RESIGNATION)


@pytest.mark.parametrize(
    "command", [c.Move("black", "G7", 2), c.Resign("black"), c.Offer("black"), c.Resume("white")]
)
def test_a_finished_game_takes_no_more_play(command):
    assert Game().play("E5 C3").do(c.Resign("white")).refusal(command).code == "game_over"


def test_after_the_end_chat_goes_on_and_time_does_not():
    game = Game().connect().play("E5 C3").do(c.Resign("white"))
    before = len(game.events)
    game.wait(9999).do(c.Expire(), c.Disconnect("black"), c.Interrupt(game.now), c.Say("Aki", "thanks"))
    assert game.events[before:] == [e.Said(game.now, "Aki", "thanks")]


def test_g10_both_players_may_agree_to_no_result():
    game = Game().play("E5 C3").do(c.Offer("black"))
    assert game.result is None
    assert game.do(c.Offer("white")).result == (None, "agreed_no_result")
    assert game.state.outcome.ruling.clause == clauses.CYCLES


def test_a_player_cannot_agree_to_their_own_offer():
    assert Game().play("E5 C3").do(c.Offer("black")).refusal(c.Offer("black")).code == "already_offered"


@pytest.mark.parametrize("side", ["black", "white"])
def test_an_offer_may_be_declined_or_taken_back(side):
    game = Game().play("E5 C3").do(c.Offer("black"), c.Decline(side), c.Offer("white"))
    assert (game.result, game.state.offer) == (None, "white")


def test_an_offer_outlasts_its_makers_move_but_not_the_opponents():
    game = Game().play("E5 C3").do(c.Offer("black"))
    assert game.play("G7").state.offer == "black"
    assert game.play("C7").state.offer is None


def test_a_message_says_which_player_spoke():
    assert Game().do(c.Say("Aki", "hello", "white")).events[-1] == e.Said(START, "Aki", "hello", "white")


def test_a_move_sent_again_is_told_how_far_the_game_has_come():
    assert Game().play("E5 C3").refusal(c.Move("black", "E5", 0)).facts == {"ply": 0, "played": 2}


def test_an_offer_ends_with_the_game():
    assert Game().play("E5 C3").do(c.Offer("black"), c.Resign("black")).state.offer is None


def test_an_unclear_move_is_refused_with_the_moves_that_it_may_mean():
    error = AmbiguousMove("ambiguous_move", "５八金", ("５八金右", "５八金左"))
    facts = refuse_move(Shogi().state, error).ruling.facts
    assert facts == {"move": "５八金", "candidates": "５八金右 ５八金左"}


def test_programs_name_the_commands_that_need_only_a_side():
    names = ["resign", "offer_no_result", "decline_no_result", "claim", "declare", "resume", "refer"]
    kinds = [c.Resign, c.Offer, c.Decline, c.Claim, c.Declare, c.Resume, c.Refer]
    assert [c.BARE_COMMANDS[name] for name in names] == kinds
