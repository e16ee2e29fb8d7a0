"""Article 5(3) to (7)."""

import random
from datetime import date

import pytest
from msgspec.structs import replace

from kiin.rulebooks.chushogi_ranks.edition import FIRST_EDITION
from kiin.rulebooks.chushogi_ranks.history import Amendment, Played, Title
from kiin.rulebooks.chushogi_ranks.prospect import prospect
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.scale import RANKS, SEVERITY
from tests.support.story import HERO, Story


def title(series, number, dan_entrants=3, kind="meeting"):
    return Title(HERO, date(2026, 1, 1), series, number, kind, dan_entrants)


@pytest.mark.parametrize(
    ("opponent", "handicap", "for_1_dan", "for_2_and_3_dan"),
    [
        ("2級", "平手", 0, 0),
        ("1級", "平手", 1, 0),
        ("初段", "平手", 1, 1),
        ("三段", "平手", 1, 1),
        ("三段", "小駒落", 0, 0),
        ("四段", "平手", 2, 1),
        ("五段", "二枚王", 1, 1),
        ("五段", "獅子二", 0, 0),
        ("六段", "平手", 2, 1),
        ("六段", "獅子二", 1, 1),
        ("九段", "獅子二飛車落", 0, 0),
    ],
)
def test_what_a_win_is_worth_from_1_kyu_to_2_dan(opponent, handicap, for_1_dan, for_2_and_3_dan):
    worths = [Story(rank).play(opponent, handicap).way[0].facts["count"] for rank in ("1級", "初段", "二段")]
    assert worths == [for_1_dan, for_2_and_3_dan, for_2_and_3_dan]


@pytest.mark.parametrize(
    ("rank", "opponent", "too_small", "enough"),
    [
        ("1級", "三段", "小駒落", "横行落"),
        ("1級", "四段", "平手", "小駒落"),
        ("初段", "初段", "小駒落", "横行落"),
        ("初段", "六段", "平手", "小駒落"),
        ("二段", "初段", "二枚王", "獅子二"),
        ("二段", "二段", "小駒落", "横行落"),
        ("二段", "四段", "平手", "小駒落"),
        ("三段", "二段", "二枚王", "獅子二"),
        ("三段", "三段", "小駒落", "横行落"),
        ("四段", "五段", "平手", "小駒落"),
    ],
)
def test_giving_enough_makes_each_win_an_opponent_of_its_own(rank, opponent, too_small, enough):
    for handicap, rises in ((too_small, 0), (enough, 1)):
        story = Story(rank)
        story.play(story.rival(opponent), handicap, gives=True, times=6)
        assert story.rank == RANKS[RANKS.index(rank) + rises]


def test_the_two_most_valuable_wins_over_one_opponent_count():
    story = Story("1級")
    senior = story.rival("六段")
    story.play(senior, "獅子二", times=2).play(senior)
    assert [each.code for each in story.way] == ["points_needed"]
    story.play(senior, times=2)
    assert (story.way[0].facts["more"], story.way[1].code) == (1, "no_more_from_opponent")
    assert story.reasons == ["opponent_used_up"] * 3


def test_nothing_is_carried_over_a_promotion():
    story = Story("1級").play("四段", times=3)
    assert (story.career.promotions[-1].ruling.facts["count"], story.way[0].facts["count"]) == (6, 0)


def test_an_edition_may_leave_out_wins_that_give_a_handicap():
    story = Story("初段", replace(FIRST_EDITION, counts_wins_as_giver=False))
    assert story.play("初段", "横行落", gives=True).reasons == ["giving_earns_nothing"]


def test_six_wins_wait_for_a_fourth_opponent_who_may_win_or_draw():
    for result in ("loss", "draw"):
        story = Story("三段")
        for _ in range(3):
            story.play(story.rival("二段"), times=2)
        assert story.rank == "三段"
        assert story.play("初段", result=result).rank == "四段"


def test_an_edition_may_wait_for_all_ten_games():
    story = Story("三段", replace(FIRST_EDITION, promotes_early=False)).play("初段", times=9)
    assert story.rank == "三段"
    assert story.play("初段", result="loss").rank == "四段"


def test_the_window_keeps_ten_games_three_with_one_opponent_and_none_received_or_with_a_kyu():
    story = Story("三段").play("初段", times=5)
    story.play(story.rival("二段"), result="loss", times=8).play("五段", "小駒落").play("1級")
    assert story.way[0].facts | {"count": 5, "games": 8, "opponents": 6} == story.way[0].facts
    assert story.reasons == [*["outside_the_window"] * 5, "handicap_received", "opponent_too_low"]
    story.play("初段", result="draw", times=2).play("初段")
    assert (story.rank, story.way[0].facts["count"], story.way[0].facts["games"]) == ("三段", 5, 10)


def test_twenty_and_then_thirty_wins_promote_even_over_one_opponent():
    story = Story("三段")
    rival = story.rival("初段")
    assert [story.play(rival, times=wins).rank for wins in (19, 1, 29, 1)] == ["三段", "四段", "四段", "五段"]
    assert [len(each.bouts) for each in story.career.promotions] == [0, 20, 30]


@pytest.mark.parametrize(("wins", "games", "is_met"), [(19, 19, False), (14, 20, True), (14, 21, False)])
def test_6_dan_needs_67_in_a_hundred_of_twenty_games_unrounded(wins, games, is_met):
    story = Story("五段").play("初段", times=wins).play("初段", result="draw", times=games - wins).play("1級")
    assert story.career.file(FIRST_EDITION).record.is_met == is_met


@pytest.mark.parametrize(
    ("titles", "is_met"),
    [
        ([title("甲", 1), title("甲", 2)], True),
        ([title("甲", 1), title("甲", 3)], False),
        ([title("甲", 1), title("乙", 2)], False),
        ([title("甲", 1), title("甲", 3), title("乙", 9, kind="correspondence")], True),
        ([title("甲", 1), title("甲", 2, dan_entrants=2)], False),
        ([title("甲", 1), title("甲", 2, kind="approved")], False),
    ],
)
def test_6_dan_needs_two_titles_in_a_row_or_three_in_all(titles, is_met):
    story = Story("五段")
    story.history += titles
    assert story.career.file(FIRST_EDITION).wins_of_events.is_met == is_met


def test_one_member_rises_from_10_kyu_to_the_review_for_6_dan():
    story = Story("").play("5級").play("二段", "横行落").play("六段", "獅子二").play("五段")
    story.play("四段", times=2).play("1級").play("初段", times=5).play("六段", "獅子二", times=5)
    story.history += [title("甲", 4), title("甲", 5)]
    story.play("三段", times=6).play(story.rival("二段"), times=30).play("四段", times=19)
    assert [(each.rank, each.ruling.clause.name, len(each.bouts)) for each in story.career.promotions] == [
        ("10級", "5(1)", 0),
        *((rank, "5(2)", 1) for rank in ("9級", "7級", "5級", "1級")),
        ("初段", "5(3)", 3),
        ("二段", "5(4)", 5),
        ("三段", "5(5)", 5),
        ("四段", "5(6)ア", 6),
        ("五段", "5(6)イ", 30),
    ]
    assert story.way[0].code == "review_record"
    assert (story.play("四段", result="loss").way[0].code, story.rank) == ("review_open", "五段")


def random_season(seed, games):
    chance, story = random.Random(seed), Story("")
    members = [HERO, *(story.rival(chance.choice(RANKS[5:16])) for _ in range(7))]
    for number in range(games):
        handicap = chance.choice(["平手", chance.choice(list(SEVERITY))])
        winner = chance.choice(["black", "black", "white", None])
        story.history.append(Played(number, story.day, *chance.sample(members, 2), handicap, winner))
    return story


@pytest.mark.parametrize("seed", range(3))
def test_a_member_rebuilt_alone_has_the_same_career_and_every_game_is_accounted_for_once(seed):
    history = random_season(seed, 500).history
    whole = rebuild(range(8), history)
    for member, career in whole.careers.items():
        own = [each for each in history if not isinstance(each, Played) and each.member == member]
        own += [replace(bout.game, levels=whole.levels[bout.game.number]) for bout in career.bouts]
        alone = rebuild([member], own).careers[member]
        assert [each.ruling for each in alone.promotions] == [each.ruling for each in career.promotions]
        told = [bout for each in career.promotions for bout in each.bouts] + list(career.tally.counted())
        assert len(told) + len(list(career.uncounted())) == len(career.bouts)


def test_what_a_win_would_bring_is_what_it_then_brings():
    story = random_season(5, 250)
    games, story.history, promised = story.history[7:], story.history[:7], set()
    for game in (each for each in games if each.winner == "black"):
        before = story.careers
        verdict, _ = prospect(
            game, "black", before[game.black], before[game.white], FIRST_EDITION, story.people
        )
        story.history.append(game)
        after = story.careers[game.black]
        counts = game.number in [bout.game.number for bout in after.tally.counted()]
        promotes = verdict.code == "win_promotes"
        assert (verdict.facts["rank"] if promotes else before[game.black].rank or "10級") == after.rank
        assert (not promotes and verdict.code != "win_brings_nothing") == counts
        promised.add(verdict.code)
    assert promised >= {"win_promotes", "win_leaves_points", "win_leaves_wins", "win_brings_nothing"}


def test_exactly_67_in_a_hundred_is_enough_for_6_dan():
    story = Story("五段")
    rival = story.rival("初段")
    assert (
        story.play(rival, times=67)
        .play(rival, result="loss", times=33)
        .career.file(FIRST_EDITION)
        .record.is_met
    )


@pytest.mark.parametrize(("games", "percent", "wins"), [(10, 60, 6), (10, 61, 7), (11, 91, 11), (7, 50, 4)])
def test_a_share_of_the_window_is_rounded_up_to_whole_wins(games, percent, wins):
    edition = replace(FIRST_EDITION, window_games=games, window_percent=percent)
    assert Story("三段", edition).way[0].facts["target"] == wins


def test_a_wider_window_takes_back_the_games_that_the_old_one_had_dropped():
    story = Story("三段").play("初段", result="loss", times=12)
    story.history.append(Amendment(story.day, replace(FIRST_EDITION, number=2, window_games=12)))
    assert story.play("初段", result="loss").way[0].facts["games"] == 12
