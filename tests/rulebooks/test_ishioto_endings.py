import pytest

from kiin.referee import commands as c
from kiin.rulebooks.ishioto import clauses
from tests.support.cited import cited, told
from tests.support.refereed import WALLS, Game, counting

ENDINGS = {
    "resignation": lambda game: game.do(c.Resign("white")),
    "time": lambda game: game.wait(631).do(c.Expire()),
    "absence": lambda game: game.connect().do(c.Disconnect("white")).wait(180).do(c.Claim("black")),
    "agreement": lambda game: game.do(c.Offer("black"), c.Offer("white")),
    "count": lambda game: passed_out(game).agree(),
    "settled": lambda game: passed_out(game).do(c.Refer("black"), c.Settle("Mori", (), "why")),
    "voided": lambda game: passed_out(game).do(c.Refer("black"), c.Settle("Mori", None, "why")),
}


def passed_out(game):
    while game.state.phase == "playing":
        game.play("pass")
    return game


def totals(game):
    facts = game.state.outcome.ruling.facts
    return facts["black_total"], facts["white_total"]


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    ("stones", "moves"), [(0, ""), (0, "E5"), (0, "E5 pass D5"), (0, "pass E5"), (4, "E5"), (4, "E5 pass D5")]
)
def test_g13_there_is_no_result_until_each_side_has_played_a_stone(ending, stones, moves):
    game = ENDINGS[ending](Game(stones=stones).play(moves))
    assert game.result == (None, "under_two_moves")
    ruling = game.state.outcome.ruling
    assert (ruling.clause, ruling.readings) == (clauses.UNDER_TWO_MOVES, ("G13",))


@pytest.mark.parametrize(
    ("ending", "result"),
    [
        ("resignation", ("black", "resigned")),
        ("time", ("white", "lost_on_time")),
        ("absence", ("black", "win_claimed")),
        ("agreement", (None, "agreed_no_result")),
        ("count", ("white", "counted")),
        ("settled", ("white", "counted")),
        ("voided", (None, "voided")),
    ],
)
def test_one_stone_each_makes_every_ending_count(ending, result):
    assert ENDINGS[ending](Game().play("E5 D5")).result == result


def test_a_stone_that_has_been_captured_was_still_played():
    assert Game().play("A2 A1 B1").do(c.Resign("white")).result == ("black", "resigned")


def test_g11_the_score_is_territory_prisoners_dead_stones_and_komi():
    game = Game().play(f"{WALLS} J1 H1 pass J2 pass B2 pass pass").agree("B2")
    # Black: 36 points and a dead stone. White: 25 points, a capture and komi.
    assert (totals(game), game.result) == ((37, 32.5), ("black", "counted"))
    ruling = game.state.outcome.ruling
    assert (ruling.facts["margin"], ruling.clause) == (4.5, clauses.COUNTING)


def test_stones_left_unmarked_are_counted_as_alive():
    assert counting().agree().result == ("white", "counted")


def test_g11_handicap_stones_earn_white_no_compensation_and_reverse_komi_goes_to_black():
    walls = " ".join(f"F{row} E{row}" for row in range(1, 10))
    game = Game(stones=2, komi=-4).play(f"{walls} pass pass").agree("G7")
    assert totals(game) == (35, 27 + 1 - 4)


def test_g11_white_wins_a_tie():
    game = Game(stones=1, komi=5).play(f"{WALLS} A1 pass A2 pass A3 pass A4 pass pass").agree()
    assert (totals(game), game.result) == ((32, 32), ("white", "jigo"))
    assert cited(game.state.outcome.ruling) == "jigo [ishioto jigo G11]"


def test_g15_white_moves_first_after_handicap_stones_and_black_after_none():
    assert Game(stones=2).refusal(c.Move("black", "E5", 0)).code == "not_your_turn"
    assert Game(stones=1).refusal(c.Move("white", "E5", 0)).code == "not_your_turn"
    assert Game(stones=2).play("E5").state.position.pieces() == {"G7": "black", "C3": "black", "E5": "white"}


@pytest.mark.parametrize(
    ("ending", "ruling"),
    [
        ("resignation", "resigned [ishioto resignation]"),
        ("time", "lost_on_time [ishioto time-loss G9]"),
        ("absence", "win_claimed [ishioto disconnection G14]"),
        ("agreement", "agreed_no_result [ishioto cycles G10]"),
        ("count", "counted [ishioto counting G11 G12]"),
        ("voided", "voided [ishioto counting G12]"),
    ],
)
def test_each_ending_cites_its_clause_and_readings(ending, ruling):
    assert cited(ENDINGS[ending](Game().play("E5 D5")).state.outcome.ruling) == ruling


@pytest.mark.parametrize(
    ("ending", "how"), [("time", "time"), ("count", "count"), ("settled", "count"), ("voided", "void")]
)
def test_a_game_with_no_result_keeps_how_it_stopped(ending, how):
    ruling = ENDINGS[ending](Game()).state.outcome.ruling
    assert told(ruling) == ("under_two_moves [ishioto under-two-moves G13]", {"how": how})


def test_black_wins_by_half_a_point():
    game = Game().play(f"{WALLS} A1 pass A2 pass pass").agree()
    assert (totals(game), game.result) == ((34, 33.5), ("black", "counted"))


@pytest.mark.parametrize(
    ("commands", "ruling"),
    [
        ([c.Offer("black"), c.Offer("black")], "already_offered [ishioto cycles G10]"),
        ([c.Decline("black")], "no_offer [ishioto cycles G10]"),
        ([c.Claim("black")], "no_right_to_claim [ishioto disconnection G14]"),
        ([c.Move("black", "A1", 24)], "counting_now [ishioto counting G12]"),
        ([c.Resume("black"), c.Refer("black")], "not_counting [ishioto counting G12]"),
        ([c.Mark("black", ("B2",)), c.Accept("white", ())], "marking_differs [ishioto counting G12]"),
        ([c.Accept("white", ())] * 2, "already_accepted [ishioto counting G12]"),
        ([c.Mark(None, ())], "not_referred [ishioto counting G12]"),
        ([c.Refer("black")] * 2, "with_officer [ishioto counting G12]"),
        ([c.Declare("black")], "no_declaration"),
    ],
)
def test_each_refusal_cites_its_clause_and_reading(commands, ruling):
    *earlier, last = commands
    assert cited(counting().do(*earlier).refusal(last)) == ruling


def test_a_move_out_of_time_and_a_second_rated_game_cite_their_readings():
    game = Game().wait(631)
    assert cited(game.refusal(game.move("E5"))) == "time_is_up [ishioto time-loss G9]"
    busy = game.state.book.cite("rated_game_in_progress", {"name": "Aki"})
    assert (busy.clause, busy.readings) == (clauses.RATING_FORMULA, ("G8",))
