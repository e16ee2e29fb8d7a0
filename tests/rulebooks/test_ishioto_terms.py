from itertools import product

import pytest

from kiin.catalogue import GO, book_for
from kiin.referee.clock import MINUTE, SECOND, TimeControl
from kiin.referee.terms import Proposal
from kiin.rulebooks.ishioto import clauses
from tests.support.cited import cited, refused, told

JIKKURI = TimeControl(30 * MINUTE, 60 * SECOND, 0)
HAYAGO = TimeControl(0, 30 * SECOND, 10)


def pair(*, rated, clock="hayago", colour=None, ratings=(2000, 2000), **setup):
    return book_for(proposal := Proposal(GO, rated, clock, setup, colour)).pair(proposal, *ratings)


def refusal(**proposal):
    ruling = refused(pair, **proposal)
    assert cited(ruling).startswith(f"{ruling.code} [ishioto ")
    return ruling.code, ruling.clause


def test_the_terms_name_the_book_and_the_edition():
    terms = pair(rated=True).terms
    assert (terms.game, terms.book, terms.edition, terms.rated) == ("go", "ishioto", 1, True)


def test_a_rated_game_is_on_19_lines_only():
    assert pair(rated=True).terms.setup["size"] == 19
    for size in (9, 13, 21):
        assert refusal(rated=True, size=size) == ("size_not_offered", clauses.RATED_BOARD)


@pytest.mark.parametrize(("name", "control"), [("jikkuri", JIKKURI), ("hayago", HAYAGO)])
@pytest.mark.parametrize("rated", [True, False])
def test_the_two_rated_clocks_may_be_named_or_spelled_out(name, control, rated):
    assert (
        pair(rated=rated, clock=name).terms.clock == pair(rated=rated, clock=control).terms.clock == control
    )


@pytest.mark.parametrize(
    "clock",
    ["correspondence", "blitz", TimeControl(30 * MINUTE, 30 * SECOND, 0), TimeControl(0, 30 * SECOND, 9)],
)
def test_a_rated_game_takes_no_other_clock(clock):
    assert refusal(rated=True, clock=clock) == ("rated_clock_not_offered", clauses.RATED_TIME)


@pytest.mark.parametrize("size", [19, 13, 9])
def test_a_free_game_is_on_any_of_three_boards_and_even_by_default(size):
    pairing = pair(rated=False, size=size, ratings=(1600, 2500))
    assert pairing.terms.setup == {"size": size, "stones": 0, "komi": 6.5}


@pytest.mark.parametrize("size", [0, 7, 15, 19.5, "large"])
def test_a_free_game_takes_no_other_board(size):
    assert refusal(rated=False, size=size) == ("size_not_offered", clauses.FREE_BOARD)


def test_a_free_game_may_combine_any_listed_main_time_byoyomi_and_reserves():
    for main, byoyomi, reserves in product((0, 5, 10, 15, 30, 45, 60), (30, 60), range(11)):
        control = TimeControl(main * MINUTE, byoyomi * SECOND, reserves)
        assert pair(rated=False, clock=control).terms.clock == control


def test_a_free_game_may_be_played_by_correspondence():
    assert pair(rated=False, clock="correspondence").terms.clock is None


@pytest.mark.parametrize(
    "clock",
    [
        "blitz",
        TimeControl(20 * MINUTE, 30 * SECOND, 0),
        TimeControl(5 * MINUTE + 1, 30 * SECOND, 0),
        TimeControl(-5 * MINUTE, 30 * SECOND, 0),
        TimeControl(10**400, 30 * SECOND, 0),
        TimeControl(5 * MINUTE, 0, 0),
        TimeControl(5 * MINUTE, 45 * SECOND, 0),
        TimeControl(0, 30 * SECOND, 11),
        TimeControl(0, 30 * SECOND, -1),
        TimeControl(0, 30 * SECOND, 1, reserve_length=0),
        TimeControl(0, 30 * SECOND, 1, reserve_length=2 * MINUTE),
    ],
)
def test_a_free_game_takes_no_other_clock(clock):
    assert refusal(rated=False, clock=clock) == ("free_clock_not_offered", clauses.FREE_TIME)


@pytest.mark.parametrize(("rated", "size"), [(True, 19), (False, 19), (False, 13), (False, 9)])
def test_any_stones_go_with_any_komi_from_five_to_reverse_four(rated, size):
    for stones, komi, colour in product(range(1, 10), range(-4, 6), ("black", "white")):
        pairing = pair(rated=rated, size=size, stones=stones, komi=komi, colour=colour)
        assert (pairing.terms.setup, pairing.colour) == (
            {"size": size, "stones": stones, "komi": komi},
            colour,
        )


@pytest.mark.parametrize(
    ("rated", "clause"), [(True, clauses.RATED_HANDICAP), (False, clauses.FREE_HANDICAP)]
)
@pytest.mark.parametrize(
    ("setup", "code"),
    [
        ({"stones": 10}, "stones_not_offered"),
        ({"stones": -1}, "stones_not_offered"),
        ({"stones": 2.5}, "stones_not_offered"),
        ({"stones": "many"}, "stones_not_offered"),
        ({"stones": float("inf")}, "stones_not_offered"),
        ({"stones": 0, "komi": 0}, "even_komi_fixed"),
        ({"stones": 0, "komi": "some"}, "even_komi_fixed"),
        ({"stones": 1, "komi": 6}, "komi_not_offered"),
        ({"stones": 2, "komi": 0.5}, "komi_not_offered"),
        ({"stones": 9, "komi": -5}, "komi_not_offered"),
        ({"stones": 2, "komi": "some"}, "komi_not_offered"),
        ({"stones": 2, "komi": 10**400}, "komi_not_offered"),
        ({"stones": 2, "komi": float("nan")}, "komi_not_offered"),
        ({"stones": 2, "colour": None}, "colour_needed"),
    ],
)
def test_any_other_handicap_is_refused_with_its_clause(setup, code, rated, clause):
    assert refusal(rated=rated, **{"colour": "black", **setup}) == (code, clause)


@pytest.mark.parametrize("setup", [{}, {"stones": 0}])
def test_g15_an_even_rated_game_draws_for_colour_whatever_was_asked(setup):
    assert pair(rated=True, colour="black", **setup).colour is None


@pytest.mark.parametrize("colour", ["black", "white", None])
def test_in_an_even_free_game_the_challenger_may_choose_a_colour_or_draw(colour):
    assert pair(rated=False, colour=colour).colour == colour


@pytest.mark.parametrize(("ratings", "colour"), [((2000, 2320), "black"), ((2320, 2000), "white")])
@pytest.mark.parametrize("asked", [{"rated": True}, {"rated": False, "stones": "table"}])
def test_the_table_gives_the_stones_to_the_lower_rating(asked, ratings, colour):
    pairing = pair(ratings=ratings, **asked)
    assert (pairing.terms.setup, pairing.colour) == ({"size": 19, "stones": 3, "komi": 4}, colour)


@pytest.mark.parametrize("asked", [{"komi": 0}, {"colour": "white"}])
def test_a_komi_or_colour_that_contradicts_the_table_is_refused(asked):
    assert refusal(rated=True, ratings=(2000, 2320), **asked) == ("table_differs", clauses.HANDICAP_TABLE)


def test_the_table_is_for_19_lines_only():
    assert refusal(rated=False, size=9, stones="table") == ("table_needs_full_board", clauses.HANDICAP_TABLE)


def test_rated_players_may_set_the_table_aside():
    assert pair(rated=True, ratings=(1700, 1600), stones=0).terms.setup["komi"] == 6.5


@pytest.mark.parametrize("setup", [{}, {"stones": 0}])
@pytest.mark.parametrize("direction", [1, -1])
def test_g8_a_rated_game_needs_a_gap_under_1350(direction, setup):
    assert pair(rated=True, ratings=(3000, 3000 + 1349 * direction), **setup).terms.rated
    too_far = refusal(rated=True, ratings=(3000, 3000 + 1350 * direction), **setup)
    assert too_far == ("gap_too_wide", clauses.RATED_LIMIT)


@pytest.mark.parametrize("ratings", [(1600, 4200), (None, 2000), (None, None)])
def test_a_free_game_is_open_to_any_two_members(ratings):
    assert pair(rated=False, ratings=ratings).terms.rated is False


@pytest.mark.parametrize("ratings", [(None, 2000), (2000, None)])
@pytest.mark.parametrize("asked", [{"rated": True, "stones": 0}, {"rated": False, "stones": "table"}])
def test_a_rated_game_and_the_table_need_both_ratings(asked, ratings):
    assert refusal(ratings=ratings, **asked) == ("rank_not_declared", clauses.RATING)


def test_a_term_of_another_game_is_refused_by_name():
    assert told(refused(pair, rated=False, sfen="")) == ("not_a_term_of_this_game", {"term": "sfen"})


def test_a_refused_board_lists_those_on_offer_and_a_missing_colour_cites_g15():
    assert refused(pair, rated=False, size=7).facts == {"size": 7, "offered": "19, 13, 9"}
    assert cited(refused(pair, rated=False, stones=2)) == "colour_needed [ishioto free-handicap G15]"


def test_a_handicap_has_no_komi_unless_one_is_asked_for():
    assert pair(rated=False, stones=2, colour="black").terms.setup["komi"] == 0


def test_only_terms_from_the_table_depend_on_the_ratings():
    assert (pair(rated=True).is_by_ratings, pair(rated=True, stones=0).is_by_ratings) == (True, False)


@pytest.mark.parametrize(
    ("ratings", "colour"), [((2074, 2000), None), ((2075, 2000), "white"), ((2000, 2075), "black")]
)
def test_by_the_table_colours_are_fixed_from_a_gap_of_75(ratings, colour):
    assert pair(rated=False, stones="table", ratings=ratings).colour == colour
