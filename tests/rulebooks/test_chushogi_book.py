"""Chu shogi as the lobby and the referee meet it: a game's terms, its refusals and its endings."""

import pytest
from msgspec.structs import replace

from kiin.catalogue import CHUSHOGI, book_for
from kiin.referee import commands as c
from kiin.referee.clock import SECOND, TimeControl
from kiin.referee.terms import Pairing, Proposal, Terms
from tests.support.chushogi import drawn
from tests.support.cited import cited, refused, told
from tests.support.refereed import START, ChuShogi

HAYAGO = TimeControl(0, 30 * SECOND, 10)
LIONS_SHUFFLE = "7j7h 6c6e 7h7j 6e6c "
WHITE_LEADS = "6c6e 7j7h 6e6c 7h7j "


def pair(rules=None, colour=None, rated=False, **setup):
    proposal = Proposal(CHUSHOGI, rated, "hayago", setup, colour, rules)
    return book_for(proposal).pair(proposal, None, None)


@pytest.mark.parametrize("setup", [{}, {"handicap": "even"}, {"handicap": "平手"}])
def test_a_game_is_even_unrated_and_under_the_federation_s_rules_by_default(setup):
    terms = Terms("chushogi", "federation", 1, {"handicap": "平手"}, HAYAGO, rated=False)
    assert pair(**setup) == Pairing(terms, colour=None, is_by_ratings=False)


def test_a_handicap_and_other_rules_are_kept_in_the_terms():
    pairing = pair("lishogi", "white", handicap="獅子二")
    assert (pairing.terms.setup, pairing.colour) == ({"handicap": "獅子二", "rules": "lishogi"}, "white")


def test_terms_that_the_game_does_not_have_are_refused_by_name():
    assert cited(refused(pair, rated=True)) == "chushogi_not_rated"
    assert cited(refused(pair, handicap="獅子二")) == "handicap_needs_sides"
    assert told(refused(pair, komi=6.5)) == ("not_a_term_of_this_game", {"term": "komi"})
    unknown = refused(pair, handicap="香落")
    assert (cited(unknown), unknown.facts["handicap"]) == ("unknown_handicap", "香落")
    assert unknown.facts["offered"].startswith("平手, 小駒落, 横行落")


@pytest.mark.parametrize("handicap", ["平手", "獅子二"])
@pytest.mark.parametrize(
    ("rules", "ban"), [("federation", "spare_if_protected"), ("lishogi", "spare_elsewhere")]
)
def test_a_game_starts_with_its_own_book_s_limit_on_taking_lions(rules, ban, handicap):
    assert ChuShogi(rules, handicap=handicap).state.position.counterstrike.__name__ == ban


@pytest.mark.parametrize(
    ("handicap", "moves", "move", "ruling"),
    [
        ("平手", "", "7i7g", "cannot_reach [federation moves]"),
        ("平手", "", "7l7k", "own_piece_there [federation moves]"),
        ("平手", "", "7i7h+", "cannot_promote [federation promotion]"),
        ("平手", "", "7f7e", "no_piece_there"),
        ("横行落", "", "ready", "set_up_offered [federation handicaps]"),
        ("小駒落", "setup", "x7a", "set_up_leaving_out [federation handicaps]"),
        ("横行落", "setup", "ready", "set_up_filling [federation handicaps]"),
        ("獅子二", "setup", "7d7e", "set_up_moving [federation handicaps]"),
        ("二枚王", "", "setup", "set_up_done [federation handicaps]"),
    ],
)
def test_a_refused_move_cites_its_clause(handicap, moves, move, ruling):
    game = ChuShogi(handicap=handicap).play(moves)
    assert told(game.refusal(game.move(move))) == (ruling, {"move": move})


def test_the_limits_on_taking_a_lion_cite_their_clauses():
    diagram = """
        7 6 5 4 3
        g . . . . c
        n . . . . d
        . . . . . e
        N . r . . f
        G . . . . g
        . . R . . h
        . . . . . i
        . . n . . j
        """
    game = ChuShogi()
    game.state = replace(game.state, position=drawn(diagram))
    assert cited(game.refusal(game.move("7f7d"))) == "lion_is_protected [federation lion-trade]"
    ruling = game.play("5h5j").refusal(game.move("5f7f"))
    assert cited(ruling) == "counterstrike_on_protected_lion [federation counterstrike]"


@pytest.mark.parametrize("rules", ["federation", "lishogi"])
def test_resigning_agreeing_and_the_clock_cite_the_book_s_endings(rules):
    resigned = ChuShogi(rules).do(c.Resign("black")).state.outcome
    assert (resigned.winner, cited(resigned.ruling)) == ("white", f"shogi_resigned [{rules} endings]")
    agreed = ChuShogi(rules).do(c.Offer("black"), c.Offer("white")).state.outcome
    assert (agreed.winner, cited(agreed.ruling)) == (None, f"agreed_draw [{rules} endings]")
    game = ChuShogi(rules, clock="hayago")
    assert cited(game.refusal(c.Claim("white"))) == f"no_right_to_claim [{rules} endings]"
    assert cited(game.wait(631).refusal(game.move("7i7h"))) == f"time_is_up [{rules} endings]"


def test_an_event_s_game_that_outlasts_its_round_is_unfinished():
    assert ChuShogi(ends_at=START + SECOND).wait(1).do(c.Expire()).result == (None, "unfinished")


def test_there_is_no_declaration():
    assert cited(ChuShogi().refusal(c.Declare("black"))) == "no_declaration"


def warning(game):
    return game.state.book.warning(game.terms, game.state.position)


@pytest.mark.parametrize(
    ("rules", "ruling"),
    [
        ("federation", "third_occurrence_loses [federation repetition]"),
        ("lishogi", "third_occurrence_draws [lishogi repetition]"),
    ],
)
def test_the_third_occurrence_warns_of_what_the_fourth_brings(rules, ruling):
    game = ChuShogi(rules).play(LIONS_SHUFFLE)
    assert warning(game) is None
    warned = warning(game.play(LIONS_SHUFFLE))
    assert cited(warned) == ruling
    assert game.play(LIONS_SHUFFLE).state.outcome.winner == warned.facts.get("winner")


def test_a_warning_and_a_verdict_name_the_handicap():
    game = ChuShogi(handicap="二枚王").play(WHITE_LEADS * 2)
    facts = {"winner": "black", "loser": "white", "handicap": "二枚王"}
    assert warning(game).facts == game.play(WHITE_LEADS).state.outcome.ruling.facts == facts
