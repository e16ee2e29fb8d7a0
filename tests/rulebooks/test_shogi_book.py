"""Shogi as the lobby and the referee meet it: a game's terms, and the clause of each refusal and ending."""

import pytest

from kiin.catalogue import SHOGI, book_for
from kiin.referee import commands as c
from kiin.referee.clock import MINUTE, SECOND, TimeControl
from kiin.referee.terms import Pairing, Proposal, Terms
from kiin.rulebooks.postal_league.book import is_referred
from kiin.rulebooks.postal_league.edition import FIRST_EDITION
from kiin.rulebooks.settings import amended
from kiin.rulebooks.shogi_common import KingsRace
from kiin.rulings import Ruling
from tests.support.cited import cited, refused, told
from tests.support.refereed import START, Shogi

KINGS = "4k4/9/9/9/9/9/9/9/4K4 b {} 1"
ENTERED = "RB1+P+P+P+P+P+P/4K2GG/9/9/9/9/9/9/8k b RB 1"


def pair(rules=None, clock="correspondence", colour=None, rated=False, **setup):
    proposal = Proposal(SHOGI, rated, clock, setup, colour, rules)
    return book_for(proposal).pair(proposal, None, None)


@pytest.mark.parametrize(("rules", "book"), [(None, "standard"), ("postal", "postal")])
def test_a_game_is_even_and_unrated_with_sides_drawn_by_default(rules, book):
    assert pair(rules) == Pairing(Terms("shogi", book, 1, {"handicap": "even"}, None, rated=False), None)


def test_a_handicap_needs_its_sides_chosen_and_a_position_does_not():
    assert pair(colour="white", handicap="rook").colour == "white"
    assert cited(refused(pair, handicap="rook")) == "handicap_needs_sides"
    assert pair(sfen=ENTERED).terms.setup == {"sfen": ENTERED}


def test_terms_that_the_game_does_not_have_are_refused_by_name():
    assert cited(refused(pair, rated=True)) == "shogi_not_rated"
    assert told(refused(pair, komi=6.5)) == ("not_a_term_of_this_game", {"term": "komi"})
    assert cited(refused(pair, handicap="rook", sfen=ENTERED)) == "handicap_and_position"
    assert told(refused(pair, sfen="4k4/9/9/9/9/9/9/9/9 b G 1")) == ("no_king", {"side": "black"})
    unknown = refused(pair, handicap="queen")
    assert (cited(unknown), unknown.facts["handicap"]) == ("unknown_handicap", "queen")
    assert unknown.facts["offered"].startswith("even, lance, ")


@pytest.mark.parametrize(
    "figures", [(600 * MINUTE, 600 * SECOND, 30), (0, 1, 0), (1, 0, 0), (MINUTE, MINUTE, 0)]
)
def test_a_clock_may_have_up_to_ten_hours_ten_minutes_of_byoyomi_and_thirty_reserves(figures):
    assert pair(clock=TimeControl(*figures)).terms.clock == TimeControl(*figures)


@pytest.mark.parametrize(
    "clock",
    [
        "blitz",
        *(TimeControl(main, MINUTE, 0) for main in (-1, 600 * MINUTE + 1)),
        *(TimeControl(MINUTE, byoyomi, 0) for byoyomi in (-1, 600 * SECOND + 1)),
        *(TimeControl(MINUTE, MINUTE, reserves) for reserves in (-1, 31)),
        TimeControl(0, 0, 5),
    ],
)
def test_any_other_clock_is_refused_with_those_limits(clock):
    limits = {"main": 600, "byoyomi": 600, "reserves": 30}
    assert told(refused(pair, clock=clock)) == ("shogi_clock_not_offered", limits)


@pytest.mark.parametrize(
    ("sfen", "move", "code", "clause"),
    [
        (KINGS.format("-"), "5i5g", "cannot_reach", "moves"),
        ("4k4/9/9/9/9/9/9/4G4/4K4 b - 1", "5i5h", "own_piece_there", "moves"),
        (KINGS.format("-"), "5i5h+", "cannot_promote", "promotion"),
        ("4k4/P8/9/9/9/9/9/9/4K4 b - 1", "9b9a", "must_promote", "promotion"),
        (KINGS.format("-"), "P*5e", "not_in_hand", "drops"),
        (KINGS.format("P"), "P*5i", "square_taken", "drops"),
        (KINGS.format("P"), "P*1a", "dead_drop", "drops"),
        ("4k4/9/9/9/9/9/P8/9/4K4 b P 1", "P*9e", "two_pawns", "drops"),
        ("kn7/9/1G7/9/9/9/9/9/4K4 b P 1", "P*9b", "pawn_drop_mate", "drops"),
        ("4k4/4r4/9/9/9/9/9/9/4K4 b - 1", "5i5h", "king_left_in_check", "mate"),
    ],
)
def test_an_illegal_move_cites_the_usual_rule_or_the_league_s_article_4(sfen, move, code, clause):
    for rules, ground in (("standard", f"standard {clause}"), ("postal", "postal 4 L14")):
        game = Shogi(rules, sfen=sfen)
        assert told(game.refusal(game.move(move))) == (f"{code} [{ground}]", {"move": move})


def test_l14_only_a_clear_but_illegal_move_is_referred_and_only_where_the_club_has_chosen_so():
    referring = amended(FIRST_EDITION, {"illegal_moves": "referred"})
    codes = ["two_pawns", "ambiguous_move", "not_your_turn"]
    assert [is_referred(referring, Ruling(code)) for code in codes] == [True, False, False]
    assert not is_referred(FIRST_EDITION, Ruling("two_pawns"))


@pytest.mark.parametrize(
    ("sfen", "moves", "loser", "usual", "postal"),
    [
        (
            "4k4/9/9/9/9/9/4p4/9/4K4 w g 1",
            "G*5h",
            "black",
            "checkmated [standard mate]",
            "checkmated [postal 4]",
        ),
        (
            "k8/9/9/9/9/9/6g1p/9/8K w - 1",
            "3g3h",
            "black",
            "left_no_move [standard mate]",
            "left_no_move [postal 4]",
        ),
        (
            "k4r3/9/9/9/9/9/9/9/4K4 w - 1",
            "4a5a 5i4i 5a4a 4i5i " * 3,
            "white",
            "perpetual_check [standard repetition]",
            "perpetual_check [postal 11.6(3) L11]",
        ),
    ],
)
def test_a_loss_on_the_board_names_both_sides_and_cites_each_book(sfen, moves, loser, usual, postal):
    for rules, ruling in (("standard", usual), ("postal", postal)):
        outcome = Shogi(rules, sfen=sfen).play(moves).state.outcome
        assert told(outcome.ruling) == (ruling, {"winner": outcome.winner, "loser": loser})
        assert outcome.winner != loser


def ending(game):
    return cited(game.state.outcome.ruling)


def test_a_plain_repetition_cites_each_book_and_names_a_handicap():
    shuffle = "5a5b 5i5h 5b5a 5h5i " * 3
    usual, postal = (Shogi(rules, handicap="rook").play(shuffle) for rules in ("standard", "postal"))
    assert told(usual.state.outcome.ruling) == (
        "repetition_drawn [standard repetition]",
        {"handicap": "rook"},
    )
    assert ending(postal) == "repetition_lost [postal 11.6(3) L11]"
    assert postal.state.outcome.ruling.facts["handicap"] == "rook"


def test_the_usual_rules_cite_their_endings():
    assert ending(Shogi().do(c.Resign("black"))) == "shogi_resigned [standard endings]"
    assert ending(Shogi().do(c.Offer("black"), c.Offer("white"))) == "agreed_no_result [standard endings]"
    assert ending(Shogi(sfen=ENTERED).do(c.Declare("black"))) == "declared_win [standard declaration]"
    game = Shogi(clock="hayago").wait(631)
    assert cited(game.refusal(game.move("7g7f"))) == "time_is_up [standard endings]"


def test_the_league_cites_its_articles():
    assert ending(Shogi("postal").do(c.Resign("black"))) == "shogi_resigned [postal 4]"
    game = Shogi("postal", ends_at=START + SECOND)
    assert cited(game.refusal(c.Offer("black"))) == "no_agreed_ending [postal 11.6(3) L13]"
    assert told(game.refusal(c.Declare("black"))) == ("no_declaration [postal 11.6(3) L13]", {})
    assert cited(game.wait(1).refusal(c.Resign("black"))) == "past_the_deadline [postal 11.5 L8]"
    assert ending(game.do(c.Expire())) == "unfinished [postal 11.5 L8]"
    on_goal = Shogi("postal", sfen="9/4K4/9/9/9/9/9/9/8k b 2R2B4G 1").play("5b5a")
    assert ending(on_goal) == "king_reached_goal [postal 11.6(3) L12 L13]"
    assert on_goal.state.outcome.ruling.facts["points"] == 24


def test_a_win_may_be_claimed_after_three_minutes_away_or_nine_in_all():
    game = Shogi(clock="hayago").connect().do(c.Disconnect("white")).wait(179)
    assert cited(game.refusal(c.Claim("black"))) == "no_right_to_claim [standard endings]"
    assert ending(game.wait(1).do(c.Claim("black"))) == "shogi_win_claimed [standard endings]"
    assert game.state.book.absence_limits.in_all == 9 * MINUTE


def race(game, side):
    return game.state.book.kings_race(game.terms, game.state.position, side)


def test_each_book_says_how_far_a_king_has_come():
    assert race(Shogi(sfen=ENTERED), "black") == KingsRace(28, 28, pieces=10, pieces_needed=10)
    assert race(Shogi("postal", sfen=ENTERED), "black") == KingsRace(28, 24, goal="5a")
    assert race(Shogi("postal"), "white") == KingsRace(27, 24, goal="5i")


def test_only_the_giver_counts_the_pieces_left_out_and_a_refusal_says_what_is_needed():
    game = Shogi(handicap="two-piece")
    assert (race(game, "white").points, race(game, "black").points) == (10, 0)
    facts = {"points": 10, "pieces": 0, "points_needed": 27, "pieces_needed": 10}
    assert told(game.refusal(c.Declare("white"))) == ("cannot_declare [standard declaration]", facts)
