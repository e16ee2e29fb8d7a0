"""Who may enter, and ask for the Meijin class: Articles 8, 10.2 and 17.4, and reading L19."""

import pytest

from kiin.rulebooks.postal_league.edition import FIRST_EDITION as BOOK
from kiin.rulebooks.postal_league.eligibility import Past, eligibility
from tests.support.cited import cited, told

GROUNDS = ["was_in_postcard_meijin_class", "was_in_meijin_class", "is_recognised"]


def judged(**past):
    return eligibility(BOOK, Past(**past))


def clauses(rulings):
    return [ruling.clause.name for ruling in rulings]


def test_a_member_with_nothing_on_record_may_enter():
    assert (judged().bars, judged().warnings) == ((), ())


def test_a_sanction_bars_the_next_two_terms_and_no_more():
    assert [clauses(judged(sanctions=(ago,)).bars) for ago in (1, 2, 3)] == [["17.4-5"], ["17.4-5"], []]


def test_an_offence_in_another_event_bars_the_next_two_terms_and_no_more():
    assert [clauses(judged(offences_elsewhere=(ago,)).bars) for ago in (1, 2, 3)] == [["8.2"], ["8.2"], []]


def test_an_old_sanction_does_not_hide_a_recent_one():
    assert clauses(judged(sanctions=(6, 2)).bars) == ["17.4-5"]


def test_a_stoppage_in_the_last_two_terms_only_warns():
    assert [clauses(judged(stoppages=(ago,)).warnings) for ago in (1, 2, 3)] == [["8.1"], ["8.1"], []]
    assert judged(stoppages=(1, 2)).bars == ()


def test_every_bar_and_warning_is_given():
    found = judged(sanctions=(1,), offences_elsewhere=(2,), stoppages=(1,))
    assert clauses(found.bars + found.warnings) == ["17.4-5", "8.2", "8.1"]


@pytest.mark.parametrize("ground", GROUNDS)
def test_any_one_ground_lets_a_member_ask_for_the_meijin_class(ground):
    found = judged(**{ground: True})
    assert found.may_transfer and found.transfer.clause.name == "10.2-3"


@pytest.mark.parametrize("ground", GROUNDS)
def test_one_who_played_last_term_cannot_transfer_on_any_ground(ground):
    assert not judged(played_last_term=True, **{ground: True}).may_transfer


def test_without_a_ground_there_is_no_transfer():
    assert not judged().may_transfer


def test_each_bar_and_warning_cites_its_reading():
    found = judged(sanctions=(1,), offences_elsewhere=(2,), stoppages=(1,))
    assert [told(each) for each in found.bars + found.warnings] == [
        ("barred_by_sanction [postal 17.4-5 L16 L19]", {"terms": 2}),
        ("barred_by_offence [postal 8.2 L19]", {"terms": 2}),
        ("recent_stoppage [postal 8.1 L19]", {}),
    ]


def test_a_sanction_in_the_very_term_applied_for_is_not_in_the_past():
    assert judged(sanctions=(0,)).bars == ()


@pytest.mark.parametrize(
    ("past", "code", "may_ask"),
    [
        ({"was_in_postcard_meijin_class": True}, "transfer_by_postcard_league", True),
        ({"was_in_meijin_class": True}, "transfer_by_earlier_term", True),
        ({"is_recognised": True}, "transfer_by_recognition", True),
        ({}, "no_transfer_without_grounds", True),
        ({"played_last_term": True}, "no_transfer_played_last_term", False),
    ],
)
def test_a_transfer_names_its_ground_and_anybody_may_ask_who_did_not_play_last_term(past, code, may_ask):
    assert (cited(judged(**past).transfer), judged(**past).may_ask) == (f"{code} [postal 10.2-3]", may_ask)
