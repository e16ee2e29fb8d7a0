"""What a member is told: the clause of each promotion, why a game did not count, and what is still needed."""

from datetime import date

import pytest
from msgspec.structs import replace

from kiin.rulebooks.chushogi_ranks import grants
from kiin.rulebooks.chushogi_ranks.edition import FIRST_EDITION
from kiin.rulebooks.chushogi_ranks.history import Grant, Played, Title
from kiin.rulebooks.chushogi_ranks.prospect import prospect
from tests.support.cited import cited, told
from tests.support.story import HERO, Story


def plainly(ruling):
    return cited(ruling).replace("chushogi-ranks ", ""), ruling.facts


def way(story):
    return [plainly(each) for each in story.way]


@pytest.mark.parametrize(
    ("opponent", "gives", "items"),
    [
        # From 平手 to 獅子三奔龍落.
        ("1級", False, "ケコココササ"),
        ("1級", True, "ケコココササ"),
        ("三段", False, "カキキキクククククク"),
        ("四段", False, "イウウウエエオオオオ"),
    ],
)
def test_a_step_in_kyu_names_its_item_of_article_5_2(opponent, gives, items):
    handicaps = "平手 小駒落 横行落 竪行落 二枚王 獅子二 獅子二飛車落 獅子三 獅子三奔王落 獅子三奔龍落"
    for handicap, item in zip(handicaps.split(), items, strict=False):
        ruling = Story("10級").play(opponent, handicap, gives=gives).career.promotions[-1].ruling
        assert (plainly(ruling)[0], ruling.facts["item"]) == ("kyu_step [5(2) D4]", item)


@pytest.mark.parametrize(
    ("rank", "wins", "ruling", "facts"),
    [
        ("1級", 5, "points_reached [5(3) D3 D5 D6]", {"rank": "初段", "count": 5}),
        ("初段", 5, "wins_reached [5(4) D3 D5 D6]", {"rank": "二段", "count": 5}),
        (
            "三段",
            6,
            "window_reached [5(6)ア D7 D8]",
            {"rank": "四段", "count": 6, "games": 6, "opponents": 6},
        ),
    ],
)
def test_a_promotion_in_dan_gives_its_clause_and_its_count(rank, wins, ruling, facts):
    assert plainly(Story(rank).play("二段", times=wins).career.promotions[-1].ruling) == (ruling, facts)


def test_a_first_rank_dates_from_the_first_game():
    story = Story("").play("3級", result="loss")
    [first] = story.career.promotions
    assert (plainly(first.ruling), first.day) == (("first_rank [5(1)]", {"rank": "10級"}), story.day)


@pytest.mark.parametrize(
    ("rank", "opponent", "game", "reason", "facts"),
    [
        ("5級", "2級", {"result": "loss"}, "only_wins_count [5(2)]", {}),
        ("5級", "2級", {"handicap": "獅子三"}, "no_step_at_this_handicap [5(2)]", {}),
        ("5級", "5級", {"handicap": "小駒落"}, "opponent_not_higher [5(2)]", {"item": "コ"}),
        ("5級", "2級", {"handicap": "二枚王"}, "step_capped [5(2)]", {"item": "サ", "highest": "5級"}),
        ("1級", "初段", {"result": "draw"}, "only_wins_count [5(3)]", {}),
        ("1級", "2級", {}, "opponent_too_low [5(3)]", {"lowest": "1級"}),
        ("初段", "1級", {}, "opponent_too_low [5(4)]", {"lowest": "初段"}),
        ("二段", "三段", {"handicap": "小駒落"}, "handicap_too_large [5(5)]", {}),
        ("三段", "1級", {}, "opponent_too_low [5(6)ア]", {"lowest": "初段"}),
        ("五段", "1級", {}, "opponent_too_low [5(7)]", {"lowest": "初段"}),
        ("六段", "六段", {}, "board_decides [5(8) D11]", {}),
        ("初段", "初段", {"is_void": True}, "result_voided [4]", {}),
        ("初段", "初段", {"is_by_default": True}, "not_won_on_the_board [4 D18]", {}),
        ("初段", "初段", {"foul": "waiting"}, "foul_waiting [5(9) D13]", {}),
        ("初段", "初段", {"foul": "rejected"}, "foul_rejected [5(9) D13]", {}),
        ("初段", "初段", {"kind": "approved", "record": "none"}, "record_needed [4]", {}),
    ],
)
def test_a_game_that_does_not_count_says_why(rank, opponent, game, reason, facts):
    story = Story(rank).play(opponent, **game)
    [(bout, why)] = story.career.uncounted()
    assert (bout.game, plainly(why)) == (story.history[-1], (reason, facts))


def reasons(story):
    return [plainly(why)[0] for _, why in story.career.uncounted()]


def test_the_settings_that_leave_a_win_out_are_cited():
    strict = replace(FIRST_EDITION, counts_wins_as_giver=False, ranks_taken_at="start")
    assert reasons(Story("初段", strict).play("初段", "横行落", gives=True)) == [
        "giving_earns_nothing [5(4) D6]"
    ]
    story = Story("10級", strict)
    assert reasons(story.play("5級").play("5級", began=date(2026, 1, 1))) == [
        "begun_before_promotion [1-3 D2]"
    ]


def test_a_third_win_over_one_opponent_is_still_explained_after_the_promotion():
    story = Story("初段")
    story.play(story.rival("初段"), times=3).play("初段", times=3)
    assert (story.rank, reasons(story)) == ("二段", ["opponent_used_up [5(4) D5 D6]"])


def test_wins_that_still_counted_stay_with_the_old_rank_when_a_higher_one_is_given():
    story = Story("初段").play("初段")
    story.history.append(Grant(HERO, story.day, grants.imported("二段")))
    assert reasons(story) == ["left_with_old_rank [1-3 D3]"]


def test_only_the_last_ten_games_are_the_proof_of_a_promotion_by_the_window():
    story = Story("三段").play("初段").play("初段", result="loss", times=5).play("初段", times=6)
    assert (story.rank, len(story.career.promotions[-1].bouts)) == ("四段", 10)
    assert reasons(story) == ["outside_the_window [5(6)ア D7]"] * 2


def test_twenty_wins_are_the_proof_of_their_promotion_and_the_losses_stay_with_the_old_rank():
    story = Story("三段")
    rival = story.rival("初段")
    story.play(rival, times=18).play(rival, result="loss").play(rival, times=2)
    promotion = story.career.promotions[-1]
    assert plainly(promotion.ruling) == ("total_reached [5(6)イ D9]", {"rank": "四段", "count": 20})
    assert (len(promotion.bouts), reasons(story)) == (20, ["left_with_old_rank [1-3 D3]"])


def test_a_kyu_player_needs_one_win_and_above_6_dan_the_board_decides_until_9_dan():
    assert way(Story("5級")) == [("one_win_needed [5(2)]", {"rank": "4級"})]
    assert way(Story("六段")) == way(Story("八段")) == [("board_decides [5(8) D11]", {})]
    assert way(Story("九段")) == []


def test_the_way_to_2_dan_names_an_opponent_who_has_given_two_wins():
    story = Story("初段")
    assert way(story.play(story.rival("初段"), times=2)) == [
        ("wins_needed [5(4)]", {"rank": "二段", "count": 2, "target": 5, "more": 3}),
        ("no_more_from_opponent [5(4) D5 D6]", {"name": "架空1"}),
    ]


def test_the_way_to_4_dan_has_the_window_the_total_and_whoever_has_filled_three_places():
    story = Story("三段")
    rival = story.rival("二段")
    window = {"rank": "四段", "count": 3, "games": 4, "opponents": 2, "target": 6, "least": 4}
    assert len(story.play(rival, times=2).way) == 2
    assert way(story.play(rival, result="loss").play("初段")) == [
        ("window_needed [5(6)ア D7 D8]", window),
        ("total_needed [5(6)イ D9]", {"rank": "四段", "count": 3, "target": 20, "more": 17}),
        ("opponent_fills_window [5(6)ア D7]", {"name": "架空1"}),
    ]
    assert story.play(rival, times=16).way[1].facts["more"] == 1


def test_the_way_to_6_dan_has_the_record_and_the_titles():
    story = Story("五段").play("初段", times=14).play("初段", result="loss", times=6)
    titles = [Title(HERO, story.day, "架空杯", number, "meeting", 3) for number in (1, 2)]
    story.history += titles
    assert way(story) == [
        ("review_open [5(7) D11]", {}),
        ("review_record [5(7) D10 D11]", {"games": 20, "count": 14, "least": 20, "percent": 67}),
        ("review_titles [5(7) D11 D15]", {"count": 2, "in_a_row": 2, "in_all": 3, "least": 3}),
    ]
    assert story.career.file(FIRST_EDITION).titles == titles


def if_won(story, rival, side):
    players = (HERO, rival) if side == "black" else (rival, HERO)
    game = Played(0, story.day, *players, "平手", None)
    return prospect(game, side, story.career, story.careers[rival], story.edition, story.people)


@pytest.mark.parametrize("side", ["black", "white"])
def test_a_player_on_either_side_is_told_what_a_win_would_leave_or_that_it_would_be_one_too_many(side):
    story = Story("初段")
    rival = story.rival("初段")
    left = {"rank": "二段", "count": 2, "target": 5, "more": 3}
    assert told(if_won(story.play(rival), rival, side)[0]) == ("win_leaves_wins", left)
    codes = [each.code for each in if_won(story.play(rival), rival, side)]
    assert codes == ["win_brings_nothing", "opponent_used_up"]


def test_from_3_dan_a_win_simply_counts():
    story = Story("三段")
    assert cited(if_won(story, story.rival("初段"), "black")[0]) == "win_counts"


def test_an_opponent_is_used_up_sooner_where_only_one_win_counts():
    story = Story("初段", replace(FIRST_EDITION, wins_from_one_opponent=1))
    assert story.play("初段").way[-1].code == "no_more_from_opponent"


def test_by_the_first_day_a_win_s_prospect_goes_by_the_ranks_then():
    story = Story("10級", replace(FIRST_EDITION, ranks_taken_at="start"))
    assert if_won(story, story.rival("初段"), "black")[0].facts == {"rank": "7級"}
