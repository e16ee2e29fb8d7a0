"""Prizes and titles: Articles 11.7, 14 and 15, and readings L16 and L20."""

from itertools import combinations

import pytest

from kiin.rulebooks.postal_league.edition import FIRST_EDITION as BOOK
from kiin.rulebooks.postal_league.honours import (
    LIFETIME,
    MEIJIN,
    RUNNER_UP,
    WINNER,
    WITH_CERTIFICATE,
    lifetime_title,
    prizes,
)
from kiin.rulebooks.postal_league.legs import Meeting
from kiin.rulebooks.postal_league.table import Entrant, class_table
from tests.support.cited import told


def awarded(statuses, number=1, results=()):
    entrants = [Entrant("", status) for status in statuses]
    table = class_table(BOOK, number, entrants, 1, dict(results))
    return [(line.seed, honour.code) for line, honour in prizes(4, table)]


def terms_of_award(wins):
    """As the terms close, one after another."""
    return [term for count, term in enumerate(wins, 1) if lifetime_title(BOOK, wins[:count], term)]


def test_the_winner_of_the_meijin_class_is_the_meijin_and_only_two_get_prizes():
    assert awarded(["playing"] * 3, results={Meeting(1, 3, 1): "black"}) == [(3, MEIJIN), (1, RUNNER_UP)]


def test_a_lower_class_has_a_winner_and_a_runner_up():
    assert awarded(["playing"] * 3, number=2) == [(1, WINNER), (2, RUNNER_UP)]


def test_a_sanctioned_player_gets_no_prize_even_in_second_place():
    assert awarded(["sanctioned", "playing"]) == [(2, MEIJIN)]


def test_a_withdrawn_player_keeps_the_prize_that_their_place_earns():
    assert awarded(["withdrawn", "playing"]) == [(2, MEIJIN), (1, RUNNER_UP)]


def test_winners_and_a_lifetime_meijin_get_a_certificate_and_a_runner_up_does_not():
    assert {MEIJIN, WINNER, LIFETIME} == WITH_CERTIFICATE


@pytest.mark.parametrize(
    ("wins", "terms"),
    [([4, 5], []), ([4, 5, 6], [6]), ([1, 2, 4, 5], []), ([1, 2, 4, 5, 7], [7]), ([1, 3, 4, 5], [5])],
)
def test_three_titles_in_a_row_or_five_in_all_make_a_lifetime_meijin(wins, terms):
    assert terms_of_award(wins) == terms


def test_the_lifetime_title_is_awarded_once_however_many_more_are_won():
    for wins in combinations(range(1, 11), 7):
        assert len(terms_of_award(wins)) == 1


@pytest.mark.parametrize(
    ("number", "first"), [(1, "mail_meijin [postal 11.7]"), (2, "class_winner [postal 14]")]
)
def test_a_prize_names_its_article_its_term_and_its_class(number, first):
    table, facts = class_table(BOOK, number, [Entrant("")] * 2, 1, {}), {"term": 4, "class": number}
    assert [told(honour) for _, honour in prizes(4, table)] == [
        (first, facts),
        ("class_runner_up [postal 14]", facts),
    ]


def test_the_lifetime_title_lists_the_terms_that_earned_it():
    facts = {"term": 6, "terms": "4, 5, 6"}
    assert told(lifetime_title(BOOK, [6, 4, 5], 6)) == ("lifetime_meijin [postal 15 L20]", facts)
