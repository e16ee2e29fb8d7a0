"""The next roster: Articles 9, 10 and 11.2, and readings L1 to L4.

With no games played everybody finishes at their seed, so key 23 is third in class 2.
"""

import random

import pytest
from msgspec.structs import replace

from kiin.rulebooks.postal_league.edition import FIRST_EDITION as BOOK
from kiin.rulebooks.postal_league.legs import Meeting
from kiin.rulebooks.postal_league.roster import Candidate, check_classes, class_sizes, draw_up
from kiin.rulebooks.postal_league.suggestion import suggested_class
from kiin.rulebooks.postal_league.table import Entrant, class_table
from tests.support.cited import cited, refused, told


def draft(sizes, leaving=(), joining=(), book=BOOK):
    tables = [class_table(book, number, [Entrant("")] * size, 2, {}) for number, size in enumerate(sizes, 1)]
    seats = [(number, seed) for number, size in enumerate(sizes, 1) for seed in range(1, size + 1)]
    staying = [Candidate(key, seat) for seat in seats if (key := 10 * seat[0] + seat[1]) not in leaving]
    return draw_up(book, tables, [*joining, *reversed(staying)])


def keys(draft):
    return [[each.key for each in placed] for placed in draft.classes]


def reasons(draft):
    return {each.key: [reason.code for reason in each.reasons] for placed in draft.classes for each in placed}


def transfer(key):
    return Candidate(key, is_transfer=True)


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(0, []), (9, [9]), (10, [5, 5]), (11, [6, 5]), (18, [9, 9]), (19, [7, 6, 6]), (27, [9, 9, 9])],
)
def test_classes_are_as_few_and_as_even_as_can_be_with_the_larger_on_top(players, sizes):
    assert class_sizes(BOOK, players) == sizes


def test_a_third_of_the_meijin_class_change_places_with_the_top_of_the_next():
    drawn = draft([7, 7])
    assert drawn.method.clause.name == "10.6"
    assert keys(drawn) == [[11, 12, 13, 14, 21, 22, 23], [15, 16, 17, 24, 25, 26, 27]]
    assert [reasons(drawn)[key] for key in (14, 21, 15, 24)] == [
        ["stays", "carry"],
        ["promoted", "carry"],
        ["relegated", "carry"],
        ["carry"],
    ]


def test_the_place_at_the_end_decides_and_not_the_seed():
    last_term = class_table(BOOK, 1, [Entrant("")] * 2, 2, {Meeting(1, 1, 2): "white"})
    assert keys(draw_up(BOOK, [last_term], [Candidate(1, (1, 1)), Candidate(2, (1, 2))])) == [[2, 1]]


def test_below_the_swap_carry_decides_and_the_higher_class_takes_a_tie():
    # The relegated carry 13, 12 and 11, the rest of class 2 from 11 down, and class 3 from 12 down.
    assert keys(draft([7, 6, 6]))[1:] == [[15, 16, 31, 17, 24, 32], [25, 33, 26, 34, 35, 36]]


def test_the_swap_survives_the_loss_of_a_relegated_player():
    drawn = draft([5, 5], leaving=[15], joining=[Candidate(1)])
    assert keys(drawn) == [[11, 12, 13, 21, 22], [14, 23, 24, 25, 1]]


@pytest.mark.parametrize("leaver", [11, 22])
def test_carry_orders_everybody_when_one_who_earned_the_meijin_class_does_not_enter(leaver):
    drawn = draft([5, 5], leaving=[leaver], joining=[Candidate(1)])
    assert drawn.method.clause.name == "10.7"
    order = [key for key in (11, 12, 13, 21, 14, 22, 15, 23, 24, 25, 1) if key != leaver]
    assert keys(drawn) == [order[:5], order[5:]]


def test_carry_orders_everybody_when_the_meijin_class_changes_size():
    assert keys(draft([5, 5], joining=[Candidate(1)])) == [[11, 12, 13, 21, 14, 22], [15, 23, 24, 25, 1]]


def test_carry_orders_everybody_when_the_number_of_classes_changes():
    drawn = draft([7, 7], joining=[Candidate(key) for key in range(5)])
    assert (len(drawn.classes[0]), drawn.method.clause.name) == (7, "10.7")


def test_nine_players_or_fewer_make_the_meijin_class_alone():
    assert keys(draft([5, 5], leaving=[25])) == [[11, 12, 13, 21, 14, 22, 15, 23, 24]]


def test_a_transfer_goes_last_in_the_meijin_class_and_ends_the_swap():
    drawn = draft([5, 5], leaving=[25], joining=[transfer(1)])
    assert drawn.method.clause.name == "10.7"
    assert keys(drawn) == [[11, 12, 13, 21, 1], [14, 22, 15, 23, 24]]


def test_in_a_single_class_newcomers_still_come_after_a_transfer():
    assert keys(draft([2], joining=[Candidate(1), transfer(2), Candidate(3)])) == [[11, 12, 2, 1, 3]]


def test_a_first_term_follows_the_imported_order_with_the_others_last():
    joining = [Candidate(1), Candidate(2, imported_place=7), Candidate(3, imported_place=2)]
    assert keys(draft([], joining=joining)) == [[3, 2, 1]]


def test_a_class_has_two_to_nine_players():
    check_classes(BOOK, [range(9), range(2)])
    assert cited(refused(check_classes, BOOK, [])) == "nobody_entered [postal 11.1-2]"
    for size in (1, 10):
        facts = {"class": 2, "size": size, "most": 9}
        assert told(refused(check_classes, BOOK, [range(5), range(size)])) == (
            "class_size [postal 11.1-2]",
            facts,
        )


def test_a_newcomer_is_suggested_the_class_of_the_nearest_ranks_but_not_the_meijin_class():
    ranks = [["五段", "四段"], ["二段", "初段", ""], ["3級", "5級"]]
    assert [suggested_class(rank, ranks) for rank in ("六段", "1級", "10級", "")] == [2, 2, 3, None]


def test_whoever_comes_and_goes_everybody_is_placed_once_with_a_reason_and_in_order():
    chance, swaps = random.Random(1), 0
    for _ in range(500):
        sizes = class_sizes(BOOK, chance.randint(2, 45))
        last = [10 * number + seed for number, size in enumerate(sizes, 1) for seed in range(1, size + 1)]
        leaving = chance.sample(last, chance.randint(0, 2))
        joining = [Candidate(key, is_transfer=chance.random() < 0.2) for key in range(chance.randint(0, 2))]
        drawn = draft(sizes, leaving, joining)
        placed = [key for each in keys(drawn) for key in each]
        assert sorted(placed) == sorted({*last, *range(len(joining))} - {*leaving})
        assert list(map(len, drawn.classes)) == class_sizes(BOOK, len(placed))
        assert all(reasons(drawn).values())
        newcomers = [each.key for each in joining if not each.is_transfer]
        assert placed[len(placed) - len(newcomers) :] == newcomers
        assert all(each.key in keys(drawn)[0] for each in joining if each.is_transfer)
        for number, members in enumerate(drawn.classes, 1):
            sums = [why.facts for each in members for why in each.reasons if why.code == "carry"]
            assert sums == sorted(sums, key=lambda facts: (-facts["carry"], facts["class"]))
            assert number == 2 or all("relegated" not in reasons(drawn)[each.key] for each in members)
        swaps += drawn.method.clause.name == "10.6"
    assert swaps > 50


def test_the_relegated_go_to_class_2_even_when_six_others_carry_more():
    # With a step of 1 the relegated carry 13 to 11, the rest of class 2 from 15 down, and class 3 from 17.
    drawn = draft([9, 9, 9], book=replace(BOOK, class_step_one_in=9))
    assert keys(drawn)[1:] == [[31, 32, 24, 33, 25, 34, 17, 18, 19], [26, 35, 27, 36, 28, 37, 29, 38, 39]]
    uneven = draft([9, 8, 8], book=replace(BOOK, class_step_one_in=9))
    assert keys(uneven)[1] == [31, 32, 24, 33, 17, 25, 18, 19]


def test_in_a_first_term_a_transfer_comes_after_the_imported_order_and_before_newcomers():
    drawn = draft([], joining=[Candidate(1), transfer(2), Candidate(3, imported_place=7), Candidate(4)])
    assert [(each.key, *map(told, each.reasons)) for each in drawn.classes[0]] == [
        (3, ("imported_order [postal 10.1]", {"place": 7})),
        (2, ("transferred [postal 10.2-3 L4]", {})),
        *((key, ("newcomer [postal 9.1-3 L4]", {})) for key in (1, 4)),
    ]


@pytest.mark.parametrize(
    ("sizes", "leaving", "joining", "method"),
    [
        ([], [], [Candidate(1)], "no_last_term [postal 9.1-3 L3 L4]"),
        ([5, 5], [25], [], "no_swap_one_class [postal 10.7 L3 L4]"),
        ([5, 5], [], [Candidate(1)], "no_swap_sizes_differ [postal 10.7 L3 L4]"),
        ([5, 5], [11], [Candidate(1)], "no_swap_players_missing [postal 10.7 L3 L4]"),
        ([5, 5], [25], [transfer(1)], "no_swap_transfer [postal 10.7 L3 L4]"),
    ],
)
def test_a_draft_says_why_there_is_no_swap(sizes, leaving, joining, method):
    assert cited(draft(sizes, leaving, joining).method) == method


def test_the_swap_counts_by_the_meijin_class_and_each_place_cites_it_and_its_sum():
    drawn = draft([7, 6])
    assert told(drawn.method) == ("swap_applies [postal 10.6 L3]", {"count": 3})
    assert list(map(cited, drawn.classes[0][0].reasons)) == [
        "stays [postal 10.6 L3]",
        "carry [postal 10.7 L1 L2]",
    ]


def test_1_dan_is_one_step_above_1_kyu_and_a_tie_suggests_the_lower_class():
    assert suggested_class("初段", [[], ["二段"], ["1級"]]) == 3
    assert suggested_class("初段", [[], ["二段"], ["2級"]]) == 2
    assert suggested_class("初段", [["五段"], [""]]) is None
