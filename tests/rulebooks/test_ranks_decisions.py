"""Official games, what people confer, an event's own criteria, and a new edition."""

from datetime import timedelta
from itertools import combinations

import pytest
from msgspec.structs import replace

from kiin.rulebooks.chushogi_ranks import criteria, grants, pairing
from kiin.rulebooks.chushogi_ranks.criteria import Criterion
from kiin.rulebooks.chushogi_ranks.edition import FIRST_EDITION
from kiin.rulebooks.chushogi_ranks.history import Amendment, Grant, Title
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.scale import check_handicap, level_of
from kiin.rulebooks.chushogi_ranks.tally import Person
from kiin.rulings import Refused
from tests.support.cited import cited, told
from tests.support.story import HERO, Story

STRICT = replace(FIRST_EDITION, counts_wins_as_giver=False)
SECOND = replace(FIRST_EDITION, number=2)


def answer(decide, *arguments):
    """The ruling, whether it grants or refuses."""
    try:
        ruling = decide(*arguments)
    except Refused as refused:
        ruling = refused.ruling
    return ruling and (cited(ruling).replace("chushogi-ranks ", ""), ruling.facts)


def person(rank, name="乙"):
    return Person(name, level_of(rank))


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
    ("certifier", "held", "rank", "ruling", "facts"),
    [
        ("五段", "10級", "9級", "cannot_certify [5(2) D12]", {"lowest": "六段"}),
        ("六段", "", "3級", "certified [5(2) D12]", {"rank": "3級", "officer": "甲"}),
        ("六段", "5級", "初段", "certified [5(3) D12]", {"rank": "初段", "officer": "甲"}),
        ("六段", "初段", "二段", "beyond_certifier [5(4) D12]", {"highest": "初段"}),
        ("七段", "初段", "二段", "certified [5(4) D12]", {"rank": "二段", "officer": "甲"}),
        ("七段", "初段", "三段", "beyond_certifier [5(5) D12]", {"highest": "二段"}),
        ("八段", "1級", "三段", "certified [5(5) D12]", {"rank": "三段", "officer": "甲"}),
        ("九段", "三段", "四段", "beyond_certifier [5(5) D12]", {"highest": "三段"}),
        ("九段", "二段", "二段", "not_upward [5(4)]", {"name": "乙", "rank": "二段"}),
        ("九段", "二段", "十段", "not_a_chushogi_rank [1-3]", {"rank": "十段"}),
    ],
)
def test_a_certifier_s_power_goes_by_their_own_rank(certifier, held, rank, ruling, facts):
    senior = person(certifier, "甲")
    assert answer(grants.certify, FIRST_EDITION, senior, person(held), rank) == (ruling, facts)
    assert answer(grants.certify, FIRST_EDITION, senior, senior, "初段") == (
        "certifying_oneself [5(3) D12]",
        {},
    )


def test_a_6_dan_may_certify_from_9_kyu_to_1_dan():
    allowed = grants.certifiable(FIRST_EDITION, level_of("六段"))
    assert allowed == (*(f"{kyu}級" for kyu in range(9, 0, -1)), "初段")


@pytest.mark.parametrize(
    ("held", "rank", "ruling", "facts"),
    [
        ("五段", "六段", "not_the_boards_rank [5(8)]", {"lowest": "七段"}),
        ("五段", "七段", "below_the_boards_ranks [5(8)]", {"lowest": "六段"}),
        ("七段", "七段", "not_upward [5(8)]", {"name": "乙", "rank": "七段"}),
        ("六段", "七段", "board_conferred [5(8) D11]", {"rank": "七段", "officer": "甲"}),
    ],
)
def test_the_board_confers_7_dan_and_above_on_6_dan_and_above_and_only_upward(held, rank, ruling, facts):
    assert answer(grants.by_the_board, person(held), rank, "甲") == (ruling, facts)


JUDGED = ["knows_the_rules", "can_judge_a_draw", "is_strong_enough"]


def test_the_committee_must_find_all_three_of_its_conditions_met():
    passed = ("review_passed [5(7) D11]", {"rank": "六段", "officer": "甲"})
    assert answer(grants.pass_review, JUDGED, "甲") == passed
    for two in combinations(JUDGED, 2):
        assert answer(grants.pass_review, two, "甲") == ("conditions_not_judged [5(7)]", {})


def test_the_review_opens_once_the_counted_conditions_are_met_and_its_games_are_the_proof():
    story = Story("五段").play("初段", times=20)
    for file in (None, story.career.file(FIRST_EDITION)):
        assert answer(grants.require_ready, file) == ("review_not_open [5(7) D11]", {})
    story.history += [Title(HERO, story.day, "架空杯", number, "meeting", 3) for number in (1, 2)]
    assert answer(grants.require_ready, story.career.file(FIRST_EDITION)) is None
    story.history.append(Grant(HERO, story.day, grants.pass_review(JUDGED, "甲")))
    promotion = story.career.promotions[-1]
    assert (promotion.rank, promotion.day, len(promotion.bouts)) == ("六段", story.day, 20)


def test_a_rank_that_is_brought_or_stands_is_cited_and_is_not_given_twice():
    assert answer(grants.imported, "二段") == ("rank_brought [1-3 D17]", {"rank": "二段"})
    assert answer(grants.standing, "二段") == ("rank_stands [5(2) D16]", {"rank": "二段"})
    story = Story("二段").play("二段")
    story.history.append(Grant(HERO, story.day, grants.standing("二段")))
    assert (len(story.career.promotions), story.way[0].facts["count"]) == (1, 1)


def test_only_the_ten_handicaps_of_article_4_are_official():
    ruling, facts = answer(check_handicap, "香落")
    assert (ruling, facts["given"], len(facts["offered"].split(", "))) == (
        "not_an_official_handicap [4]",
        "香落",
        10,
    )


@pytest.mark.parametrize(
    ("kind", "rank", "ruling"),
    [
        *((kind, "五段", None) for kind in ("correspondence", "meeting", "approved")),
        *((kind, "初段", ("no_criteria_here [6]", {})) for kind in ("recognised", "casual")),
        ("meeting", "六段", ("criterion_too_high [6]", {"highest": "五段"})),
    ],
)
def test_tournaments_and_meetings_may_have_criteria_of_their_own_up_to_5_dan(kind, rank, ruling):
    assert answer(criteria.check, FIRST_EDITION, kind, Criterion(rank)) == ruling


def test_a_criterion_is_told_as_a_number_of_wins_or_as_winning_the_event():
    assert told(Criterion("初段", 3).ruling) == (
        "criterion_wins [chushogi-ranks 6]",
        {"rank": "初段", "count": 3},
    )
    assert cited(Criterion("初段").ruling) == "criterion_winner [chushogi-ranks 6]"


@pytest.mark.parametrize(
    ("wins", "is_winner", "rank"),
    [(2, False, None), (3, False, "1級"), (3, True, "初段"), (1, True, "初段"), (0, True, None)],
)
def test_an_entrant_earns_the_best_criterion_that_they_meet_and_nothing_by_byes_alone(wins, is_winner, rank):
    approved = [Criterion("初段"), Criterion("1級", 3)]
    earned = answer(criteria.earned, FIRST_EDITION, "架空杯", approved, level_of("5級"), wins, is_winner)
    assert earned == (rank and ("criteria_met [6 D14]", {"rank": rank, "event": "架空杯"}))


def test_a_1_dan_has_the_ceiling_of_a_dan_holder():
    edition = replace(FIRST_EDITION, criteria_ceiling_for_kyu="初段")
    assert criteria.ceiling(edition, level_of("初段")) == level_of("二段")


def test_the_wins_that_met_an_event_s_criteria_are_the_proof_of_its_rank():
    story = Story("1級").play("5級", times=3)
    wins = story.history[-2:]
    earned = criteria.earned(FIRST_EDITION, "架空杯", [Criterion("初段", 2)], level_of("1級"), 2, False)
    story.history.append(Grant(HERO, story.day, criteria.with_proof(earned, (each.number for each in wins))))
    assert (story.rank, [bout.game for bout in story.career.promotions[-1].bouts]) == ("初段", wins)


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
    numbers = range(1, pairing.rounds_in("round_robin", size) + 1)
    games = [
        pair for number in numbers for pair in pairing.round_robin(range(size), number) if None not in pair
    ]
    assert sorted(tuple(sorted(pair)) for pair in games) == list(combinations(range(size), 2))
    assert all(abs(2 * [black for black, _ in games].count(seed) - (size - 1)) <= 1 for seed in range(size))


def test_a_knock_out_gives_its_byes_to_the_best_seeds():
    assert pairing.neighbours(pairing.bracket("abcdef")) == [("a", None), ("d", "e"), ("b", None), ("c", "f")]


def test_a_knock_out_halves_its_field_each_round_and_a_full_one_has_no_byes():
    assert [pairing.rounds_in("knock_out", size) for size in (2, 3, 4, 5, 8, 9)] == [1, 2, 2, 3, 3, 4]
    assert pairing.bracket("abcd") == ["a", "d", "b", "c"]


def test_a_round_robin_opens_with_the_best_seed_against_the_worst_and_sides_alternating_down_the_boards():
    assert pairing.round_robin(range(1, 7), 1) == [(1, 6), (2, 5), (4, 3)]


def test_a_look_back_is_one_promotion_on_the_day_of_the_new_edition_with_the_games_that_it_added():
    story = Story("1級", STRICT).play("初段", times=5).play("初段", "横行落", gives=True, times=5)
    story.history.append(Amendment(story.day + timedelta(days=7), SECOND))
    promotion = story.career.promotions[-1]
    assert told(promotion.ruling) == ("looked_back [chushogi-ranks 8 D15]", {"rank": "二段", "edition": 2})
    assert (promotion.day, len(promotion.bouts)) == (story.history[-1].day, 5)
    assert rebuild([], story.history[-1:], STRICT).edition == SECOND


def test_a_look_back_tells_one_opponent_from_another():
    story = Story("初段", STRICT)
    for rival in (story.rival("初段"), story.rival("初段"), story.rival("初段")):
        story.play(rival, "小駒落", gives=True, times=2)
    story.history.append(Amendment(story.day, SECOND))
    assert story.rank == "二段"


def test_by_the_first_day_a_game_begun_on_the_day_of_a_promotion_counts_for_the_new_rank():
    story = Story("", replace(FIRST_EDITION, ranks_taken_at="start"))
    assert story.play("5級", began=story.day).play("5級", began=story.day).rank == "8級"


@pytest.mark.parametrize(("taken_at", "rank"), [("end", "7級"), ("start", "9級")])
def test_an_opponent_who_became_1_dan_during_the_game_is_a_dan_holder_only_at_its_end(taken_at, rank):
    story = Story("10級", replace(FIRST_EDITION, ranks_taken_at=taken_at))
    rival = story.rival("1級")
    story.history.append(Grant(rival, story.day + timedelta(days=1), grants.imported("初段")))
    assert story.play(rival, began=story.day).rank == rank
