import pytest

from kiin.games.shogi.start import EVEN, HANDICAPS
from kiin.presentation.wording import sentence
from kiin.referee import commands as c
from tests.support.refereed import Shogi

both_books = pytest.mark.parametrize("rules", ["standard", "postal"])

ROOKS_SHUFFLE = "2h3h 8b7b 3h2h 7b8b "
# The start, and a round of moves in which one side checks every time.
SENTE_CHECKS = ("4k4/9/9/9/9/9/9/9/K4R3 b - 1", "4i5i 5a4a 5i4i 4a5a ")
GOTE_CHECKS = ("k4r3/9/9/9/9/9/9/9/4K4 w - 1", "4a5a 5i4i 5a4a 4i5i ")
SENTE_CHECKS_LAST = ("4k4/9/9/9/9/9/9/9/K3R4 w - 1", "5a4a 5i4i 4a5a 4i5i ")


@both_books
def test_mate_wins(rules):
    assert Shogi(rules).play("7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b").result == ("black", "checkmated")


@both_books
def test_a_player_left_with_no_move_loses_though_not_in_check(rules):
    assert Shogi(rules, sfen="8k/9/6G1P/9/9/9/9/9/K8 b - 1").play("3c3b").result == ("black", "left_no_move")


@pytest.mark.parametrize(
    ("rules", "result"), [("standard", (None, "repetition_drawn")), ("postal", ("white", "repetition_lost"))]
)
def test_the_fourth_occurrence_ends_the_game_and_the_third_does_not(rules, result):
    game = Shogi(rules).play(ROOKS_SHUFFLE * 2 + "2h3h 8b7b 3h2h")
    assert game.result is None
    assert game.play("7b8b").result == result


def test_sente_loses_a_postal_repetition_that_sente_completes_too():
    game = Shogi("postal").play("7g7f " + "8b7b 2h3h 7b8b 3h2h " * 3)
    assert (game.result, game.state.outcome.ruling.readings) == (("white", "repetition_lost"), ("L11",))


@both_books
@pytest.mark.parametrize(
    ("line", "winner"), [(SENTE_CHECKS, "white"), (SENTE_CHECKS_LAST, "white"), (GOTE_CHECKS, "black")]
)
def test_the_perpetual_checker_loses_whoever_completes_the_repetition(rules, line, winner):
    sfen, one_round = line
    assert Shogi(rules, sfen=sfen).play(one_round * 3).result == (winner, "perpetual_check")


def test_one_quiet_move_makes_it_a_plain_repetition():
    sfen, one_round = GOTE_CHECKS
    game = Shogi("postal", sfen=sfen).play(one_round + "9a9b 5i5h 9b9a 5h5i " + one_round)
    assert game.result == ("white", "repetition_lost")


@pytest.mark.parametrize(
    ("sfen", "side", "points"),
    [
        ("RB1+P+P+P+P+P+P/4K2GG/9/9/9/9/9/9/8k b RB 1", "black", 28),
        ("K8/9/9/9/9/9/9/gg2k4/+p+p+p+p+p+p1br w r4p 1", "white", 27),
    ],
)
def test_a_declaration_wins_with_28_points_for_sente_and_27_for_gote(sfen, side, points):
    game = Shogi(sfen=sfen).do(c.Declare(side))
    assert (game.result, game.state.outcome.ruling.facts["points"]) == ((side, "declared_win"), points)


@pytest.mark.parametrize(
    "sfen",
    [
        pytest.param("RB1+P+P+P+P+P+P/4K2GG/9/9/9/9/9/9/8k b R4P 1", id="27 points"),
        pytest.param("RB1+P+P+P+P+P+P/4K2G1/9/9/9/9/9/9/8k b RBG 1", id="nine pieces"),
        pytest.param("RB1+P+P+P+P+P+P/7GG/9/4K4/9/9/9/9/8k b RB 1", id="king outside the zone"),
        pytest.param("RB1+P+P+P+P+P+P/4K2GG/4g4/9/9/9/9/9/8k b RB 1", id="in check"),
        pytest.param("RB1+P+P+P+P+P+P/4K2GG/9/R8/9/9/9/9/8k b B 1", id="a rook outside the zone"),
    ],
)
def test_a_declaration_that_falls_short_is_refused(sfen):
    assert Shogi(sfen=sfen).refusal(c.Declare("black")).code == "cannot_declare"


def test_only_the_side_to_move_declares_and_nobody_under_the_postal_rules():
    entered = "RB1+P+P+P+P+P+P/4K2GG/9/9/9/9/9/9/8k {} RB 1"
    assert Shogi(sfen=entered.format("w")).refusal(c.Declare("black")).code == "not_your_turn"
    assert Shogi("postal", sfen=entered.format("b")).refusal(c.Declare("black")).code == "no_declaration"


@pytest.mark.parametrize(
    ("sfen", "move", "winner"),
    [
        pytest.param("9/4K4/9/9/9/9/9/9/8k b 2R2B4G 1", "5b5a", "black", id="24 in hand"),
        pytest.param("9/4K4/9/9/9/9/+R+B7/9/8k b RB4G 1", "5b5a", "black", id="24 anywhere"),
        pytest.param("4p4/4K4/9/9/9/9/9/9/8k b 2R2B3G 1", "5b5a", "black", id="the 24th taken on the goal"),
        pytest.param("9/4K4/9/9/9/9/9/9/8k b 2R2B3G 1", "5b5a", None, id="23"),
        pytest.param("9/4K4/9/9/9/9/9/9/8k b 2R2B4G 1", "5b4a", None, id="beside the goal"),
        pytest.param("K8/9/9/9/9/9/9/4k4/9 w 2r2b4g 1", "5h5i", "white", id="gote with 24"),
        pytest.param("K8/9/9/9/9/9/9/4k4/9 w 2r2b3g 1", "5h5i", None, id="gote with 23"),
        pytest.param("K8/4k4/9/9/9/9/9/9/9 w 2r2b4g 1", "5b5a", None, id="its own starting square"),
    ],
)
def test_a_king_on_the_goal_wins_with_24_points(sfen, move, winner):
    assert Shogi("postal", sfen=sfen).play(move).result == (winner and (winner, "king_reached_goal"))
    assert Shogi("standard", sfen=sfen).play(move).result is None


def test_a_king_that_waits_on_the_goal_wins_when_the_24th_point_is_taken():
    game = Shogi("postal", sfen="9/4K4/9/p8/G8/9/9/9/8k b 2R2B2G 1").play("5b5a 1i1h")
    assert game.result is None
    assert game.play("9e9d").result == ("black", "king_reached_goal")


def test_no_result_may_be_agreed_only_under_the_usual_rules():
    assert Shogi().do(c.Offer("black"), c.Offer("white")).result == (None, "agreed_no_result")
    assert Shogi("postal").refusal(c.Offer("black")).code == "no_agreed_ending"


@both_books
def test_a_clock_runs_out(rules):
    game = Shogi(rules, clock="jikkuri").connect().play("7g7f").wait(31 * 60, ms=1).do(c.Expire())
    assert game.result == ("black", "shogi_lost_on_time")


@pytest.mark.parametrize("handicap", [name for name in HANDICAPS if name != EVEN])
def test_the_giver_of_a_handicap_lacks_its_pieces_and_moves_first(handicap):
    game = Shogi(handicap=handicap)
    missing = Shogi().state.position.pieces().keys() - game.state.position.pieces().keys()
    assert (missing, game.state.position.turn) == (set(HANDICAPS[handicap].split()), "white")
    assert "上手" in sentence(game.do(c.Resign("black")).state.outcome.ruling, "ja")


def test_the_giver_counts_the_pieces_left_out_towards_a_declaration():
    assert Shogi(handicap="four-piece").refusal(c.Declare("white")).facts["points"] == 12
