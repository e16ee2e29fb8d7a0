"""Official games, what people confer, an event's own criteria, and a new edition."""

from datetime import timedelta
from itertools import combinations

import pytest
from msgspec.structs import replace

from kiin.rulebooks.chushogi_ranks import criteria, grants, pairing
from kiin.rulebooks.chushogi_ranks.criteria import Criterion
from kiin.rulebooks.chushogi_ranks.edition import FIRST_EDITION
from kiin.rulebooks.chushogi_ranks.history import Amendment
from kiin.rulebooks.chushogi_ranks.scale import level_of
from kiin.rulebooks.chushogi_ranks.tally import Person
from kiin.rulings import Refused
from tests.support.story import Story

STRICT = replace(FIRST_EDITION, counts_wins_as_giver=False)
SECOND = replace(FIRST_EDITION, number=2)


def code_of(decide, *arguments):
    try:
        return decide(*arguments).code
    except Refused as refused:
        assert refused.ruling.clause
        return refused.ruling.code


@pytest.mark.parametrize(
    ("facts", "reasons"),
    [
        *(({"kind": kind}, []) for kind in ("correspondence", "meeting", "recognised")),
        ({"kind": "casual"}, ["casual_game"]),
        ({"kind": "approved"}, ["record_needed"]),
        ({"kind": "approved", "record": "accepted"}, []),
        ({"record": "waiting"}, ["record_waiting"]),
        ({"record": "rejected"}, ["record_rejected"]),
        ({"foul": "waiting"}, ["foul_waiting"]),
        ({"foul": "rejected"}, ["foul_rejected"]),
        ({"foul": "accepted"}, []),
        ({"is_by_default": True}, ["not_won_on_the_board"]),
    ],
)
def test_only_an_official_game_counts_and_the_same_holds_for_both_players(facts, reasons):
    story = Story("三段").play("三段", **facts)
    assert [[why.code for _, why in career.uncounted()] for career in story.careers.values()] == [reasons] * 2


@pytest.mark.parametrize(
    ("certifier", "held", "rank", "code"),
    [
        ("五段", "10級", "9級", "cannot_certify"),
        ("六段", "", "3級", "certified"),
        ("六段", "5級", "初段", "certified"),
        ("六段", "初段", "二段", "beyond_certifier"),
        ("七段", "初段", "二段", "certified"),
        ("七段", "初段", "三段", "beyond_certifier"),
        ("八段", "1級", "三段", "certified"),
        ("九段", "三段", "四段", "beyond_certifier"),
        ("九段", "二段", "二段", "not_upward"),
        ("九段", "二段", "十段", "not_a_chushogi_rank"),
    ],
)
def test_a_certifier_s_power_goes_by_their_own_rank(certifier, held, rank, code):
    senior, member = Person("甲", level_of(certifier)), Person("乙", level_of(held))
    assert code_of(grants.certify, FIRST_EDITION, senior, member, rank) == code
    assert code_of(grants.certify, FIRST_EDITION, senior, senior, "初段") == "certifying_oneself"


def test_the_board_confers_7_dan_and_above_and_only_upward():
    codes = [
        code_of(grants.by_the_board, Person("甲", level_of("七段")), rank, "乙")
        for rank in ("六段", "七段", "八段")
    ]
    assert codes == ["not_the_boards_rank", "not_upward", "board_conferred"]


@pytest.mark.parametrize(
    ("on_entry", "rank"),
    [
        ("", "二段"),
        ("1級", "二段"),
        ("初段", "二段"),
        ("三段", "四段"),
        ("四段", "五段"),
        ("五段", None),
        ("七段", None),
    ],
)
def test_an_event_s_criteria_stop_at_the_ceiling_for_the_rank_on_entry(on_entry, rank):
    earned = criteria.earned(FIRST_EDITION, "甲", [Criterion("五段")], level_of(on_entry), 1, True)
    assert (earned and earned.facts["rank"]) == rank


def test_a_new_edition_promotes_on_the_past_year_and_on_no_earlier_game():
    for days_later, rank in ((361, "二段"), (362, "初段")):
        story = Story("初段", STRICT).play("初段", "横行落", gives=True, times=5)
        story.history.append(Amendment(story.day + timedelta(days=days_later), SECOND))
        assert story.rank == rank
        if rank == "二段":
            promotion = story.career.promotions[-1]
            assert (promotion.ruling.code, len(promotion.bouts), story.reasons) == ("looked_back", 5, [])


def test_a_stricter_edition_lowers_nobody_and_an_open_event_keeps_its_own():
    story = Story("初段").play("初段", "横行落", gives=True, times=5)
    story.history.append(Amendment(story.day, replace(STRICT, number=2)))
    story.play("初段", "横行落", gives=True, edition=1).play("初段", "横行落", gives=True)
    assert (story.rank, story.way[0].facts["count"], story.reasons) == ("二段", 1, ["giving_earns_nothing"])


def test_ranks_are_those_just_before_the_end_unless_the_edition_takes_the_first_day():
    for taken_at, rank in (("end", "8級"), ("start", "9級")):
        story = Story("10級", replace(FIRST_EDITION, ranks_taken_at=taken_at))
        began = story.day
        assert story.play("5級").play("5級", began=began).rank == rank


@pytest.mark.parametrize("size", range(2, 10))
def test_a_round_robin_brings_every_two_together_once_with_sides_shared_fairly(size):
    numbers = range(1, pairing.rounds_in(pairing.ROUND_ROBIN, size) + 1)
    games = [
        pair for number in numbers for pair in pairing.round_robin(range(size), number) if None not in pair
    ]
    assert sorted(tuple(sorted(pair)) for pair in games) == list(combinations(range(size), 2))
    assert all(abs(2 * [black for black, _ in games].count(seed) - (size - 1)) <= 1 for seed in range(size))


def test_a_knock_out_gives_its_byes_to_the_best_seeds():
    assert pairing.neighbours(pairing.bracket("abcdef")) == [("a", None), ("d", "e"), ("b", None), ("c", "f")]
