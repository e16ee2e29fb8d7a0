"""The appendix, cell by cell."""

import pytest

from tests.support.story import Story

KYU = [f"{number}級" for number in range(10, 0, -1)]

# Steps, then the cap after a slash. A star needs an opponent of a higher rank.
APPENDIX = """
    opponent      kyu       kyu     dan       dan     senior    senior
    side          receives  gives   receives  gives   receives  gives
    平手          1         1       3         3       9         9
    小駒落        1*        1       2         0       3         0
    横行落        1*        1       2         0       3         0
    竪行落        1*        1       2         0       3         0
    二枚王        1/5*      2       1         0       2         0
    獅子二        1/5*      2       1         0       2         0
    獅子二飛車落  0         0       1/4       0       1/3       0
    獅子三        0         0       1/5       0       1/5       0
    獅子三奔王落  0         0       1/7       0       1/5       0
    獅子三奔龍落  0         0       1/7       0       1/5       0
"""
(_, *BANDS), (_, *SIDES), *ROWS = (line.split() for line in APPENDIX.strip().splitlines())
CELLS = [(name, *each) for name, *cells in ROWS for each in zip(BANDS, SIDES, cells, strict=True)]
OPPONENTS = {"kyu": KYU, "dan": ["初段", "三段"], "senior": ["四段", "五段", "六段", "九段"]}


@pytest.mark.parametrize(("handicap", "band", "side", "cell"), CELLS)
def test_every_cell_of_the_appendix_from_every_kyu(handicap, band, side, cell):
    steps, _, cap = cell.rstrip("*").partition("/")
    for kyu in range(10, 1, -1):
        for opponent in OPPONENTS[band]:
            is_barred = cell.endswith("*") and int(opponent[:-1]) >= kyu
            expected = kyu if is_barred else min(kyu, max(kyu - int(steps), int(cap or 1)))
            story = Story(f"{kyu}級").play(opponent, handicap, gives=side == "gives")
            assert story.rank == f"{expected}級", (kyu, opponent)


def test_a_first_official_game_gives_10_kyu_even_when_lost_and_a_casual_one_nothing():
    assert Story("").play("3級", kind="casual").rank == ""
    assert Story("").play("3級", result="loss").rank == "10級"
    assert [each.rank for each in Story("").play("3級").career.promotions] == ["10級", "9級"]


def test_below_1_kyu_one_opponent_may_be_beaten_again_and_again():
    story = Story("10級")
    assert story.play(story.rival("1級"), times=9).rank == "1級"


def test_each_win_that_gives_nothing_says_why():
    story = Story("5級").play("2級", "二枚王").play("5級", "小駒落").play("初段", "小駒落", gives=True)
    assert story.reasons == ["step_capped", "opponent_not_higher", "no_step_at_this_handicap"]
