import unicodedata

import pytest
from msgspec.structs import replace

from kiin.games.protocol import BLACK, WHITE
from kiin.referee.terms import Terms
from kiin.rulebooks.ishioto import clauses
from kiin.rulebooks.ishioto.edition import FIRST_EDITION as BOOK
from kiin.rulebooks.ishioto.handicap import (
    Handicap,
    check_gap,
    check_handicap,
    check_past_handicap,
    handicap_value,
    table_handicap,
)
from kiin.rulebooks.ishioto.ranks import declarable_ranks, declare, rank_of
from kiin.rulebooks.ishioto.rating import explain_gain, gain
from kiin.rulebooks.ishioto.scale import IshiotoScale
from kiin.rulings import Refused
from tests.support.cited import cited, told
from tests.support.shared import SHARED, needs_shared

EVEN = Handicap(0, 6.5)

# A line for each number of stones. A cell is the least gap, the greatest gap, the komi and the value.
FIGURES = """
1 | 75 89 0 83 | 90 104 -1 98 | 105 119 -2 113 | 120 134 -3 128 | 135 149 -4 143
2 | 150 164 5 158 | 165 179 4 173 | 180 194 3 188 | 195 209 2 203 | 210 224 1 218
2 | 225 239 0 233 | 240 254 -1 248 | 255 269 -2 263 | 270 284 -3 278 | 285 299 -4 293
3 | 300 314 5 308 | 315 329 4 323 | 330 344 3 338 | 345 359 2 353 | 360 374 1 368
3 | 375 389 0 383 | 390 404 -1 398 | 405 419 -2 413 | 420 434 -3 428 | 435 449 -4 443
4 | 450 464 5 458 | 465 479 4 473 | 480 494 3 488 | 495 509 2 503 | 510 524 1 518
4 | 525 539 0 533 | 540 554 -1 548 | 555 569 -2 563 | 570 584 -3 578 | 585 599 -4 593
5 | 600 614 5 608 | 615 629 4 623 | 630 644 3 638 | 645 659 2 653 | 660 674 1 668
5 | 675 689 0 683 | 690 704 -1 698 | 705 719 -2 713 | 720 734 -3 728 | 735 749 -4 743
6 | 750 764 5 758 | 765 779 4 773 | 780 794 3 788 | 795 809 2 803 | 810 824 1 818
6 | 825 839 0 833 | 840 854 -1 848 | 855 869 -2 863 | 870 884 -3 878 | 885 899 -4 893
7 | 900 914 5 908 | 915 929 4 923 | 930 944 3 938 | 945 959 2 953 | 960 974 1 968
7 | 975 989 0 983 | 990 1004 -1 998 | 1005 1019 -2 1013 | 1020 1034 -3 1028 | 1035 1049 -4 1043
8 | 1050 1064 5 1058 | 1065 1079 4 1073 | 1080 1094 3 1088 | 1095 1109 2 1103 | 1110 1124 1 1118
8 | 1125 1139 0 1133 | 1140 1154 -1 1148 | 1155 1169 -2 1163 | 1170 1184 -3 1178 | 1185 1199 -4 1193
9 | 1200 1214 5 1208 | 1215 1229 4 1223 | 1230 1244 3 1238 | 1245 1259 2 1253 | 1260 1274 1 1268
9 | 1275 1289 0 1283 | 1290 1304 -1 1298 | 1305 1319 -2 1313 | 1320 1334 -3 1328 | 1335 1349 -4 1343
"""
TABLE = [(0, 0, 74, 6.5, 0)] + [
    (int(line[0]), *map(int, cell.split()))
    for line in FIGURES.strip().splitlines()
    for cell in line.split("|")[1:]
]

RANKS = {
    "14級": 1700, "13級": 1800, "12級": 1900, "11級": 2000, "10級": 2100, "9級": 2200, "8級": 2300,
    "7級": 2400, "6級": 2500, "5級": 2600, "4級": 2700, "3級": 2800, "2級": 2900, "1級": 3000,
    "初段": 3150, "二段": 3300, "三段": 3450, "四段": 3600, "五段": 3750, "六段": 3950, "七段": 4200,
    "八段": 4500,
}  # fmt: skip


def printed_lines():
    text = (SHARED / "rulebooks" / "ishioto.txt").read_text(encoding="utf-8")
    return [line.split("\t") for line in unicodedata.normalize("NFKC", text).splitlines()]


def printed_table():
    for line in printed_lines():
        if len(line) >= 5 and line[0][0].isdigit():
            for start in range(0, len(line), 5):
                gaps, stones, komi, reverse, value = line[start : start + 5]
                count = int(stones[0]) if stones.endswith("子") else ["互先", "先"].index(stones)
                yield count, *map(int, gaps.split("-")), float(komi) if komi else -int(reverse), int(value)


def ruling_against(check, *arguments, **options):
    with pytest.raises(Refused) as refused:
        check(BOOK, *arguments, **options)
    return refused.value.ruling


@pytest.mark.parametrize(("black", "white", "winner"), [(1700, 1600, BLACK), (1600, 1700, WHITE)])
def test_the_books_example_ends_at_1709_and_1591_whoever_drew_black(black, white, winner):
    points = gain(BOOK, black, white, handicap_value(BOOK, EVEN), winner)
    assert (1700 + points, 1600 - points) == (1709, 1591)


def test_the_table_has_86_rows_that_cover_every_gap_under_the_limit():
    assert len(TABLE) == 86
    assert [gap for _, least, most, _, _ in TABLE for gap in range(least, most + 1)] == list(range(1350))


@pytest.mark.parametrize(("stones", "least", "most", "komi", "value"), TABLE)
def test_each_row_of_the_handicap_table_holds_at_both_ends(stones, least, most, komi, value):
    assert table_handicap(BOOK, least) == table_handicap(BOOK, most) == (stones, komi)
    assert handicap_value(BOOK, Handicap(stones, komi)) == value
    check_handicap(BOOK, Handicap(stones, komi), rated=True)


@needs_shared
def test_the_table_is_the_printed_one_but_for_the_five_misprints_of_g1():
    pairs = list(zip(sorted(printed_table()), TABLE, strict=True))
    assert all(printed[:4] == ours[:4] for printed, ours in pairs)
    corrected = {ours[1]: (printed[4], ours[4]) for printed, ours in pairs if printed != ours}
    assert corrected == {795: (773, 803), 810: (773, 818), 825: (773, 833), 840: (773, 848), 855: (773, 863)}


@pytest.mark.parametrize(("komi", "value"), [(1, 68), (2, 53), (3, 38), (4, 23), (5, 8)])
def test_g2_black_first_with_komi_has_a_value_though_it_has_no_row(komi, value):
    assert handicap_value(BOOK, Handicap(1, komi)) == value


def test_g3_a_gap_of_100_follows_the_table_and_not_the_examples_remark():
    assert table_handicap(BOOK, 100) == Handicap(1, -1)


@pytest.mark.parametrize(("winner", "signed", "points"), [(BLACK, 233, 5), (WHITE, -233, 19)])
def test_g4_the_handicap_played_is_added_for_black_and_taken_from_white(winner, signed, points):
    facts = explain_gain(BOOK, 2000, 2000, Handicap(2, 0), winner).facts
    assert (facts["handicap"], facts["gain"]) == (signed, points)


@pytest.mark.parametrize(("loser", "points"), [(1950, 11), (1949, 10), (2050, 14), (2049, 13), (2150, 17)])
def test_g5_a_half_rounds_up(loser, points):
    assert gain(BOOK, 2000, loser, 0, BLACK) == gain(BOOK, loser, 2000, 0, WHITE) == points


@pytest.mark.parametrize(("lead", "points"), [(383, 1), (384, 0), (400, 0), (417, 0), (1349, 0)])
def test_g6_a_winner_never_loses_points(lead, points):
    assert gain(BOOK, 2000 + lead, 2000, 0, BLACK) == points


def test_g6_the_gain_has_no_ceiling():
    assert gain(BOOK, 3349, 2000, 1343, WHITE) == 93


@pytest.mark.parametrize(
    ("black", "handicap", "readings"),
    [
        (2100, EVEN, ("G4", "G8")),
        (2050, EVEN, ("G4", "G5", "G8")),
        (2500, EVEN, ("G4", "G6", "G8")),
        (2400, EVEN, ("G4", "G8")),
        (2401, EVEN, ("G4", "G6", "G8")),
        (1917, Handicap(1, 0), ("G2", "G4", "G8")),
    ],
)
def test_a_gain_cites_the_formula_and_the_readings_that_it_used(black, handicap, readings):
    ruling = explain_gain(BOOK, black, 2000, handicap, BLACK)
    assert (ruling.clause, ruling.readings) == (clauses.RATING_FORMULA, readings)


def test_g7_a_declared_rank_starts_at_the_bottom_of_its_band():
    expected = {rank: lowest for rank, lowest in RANKS.items() if rank != "八段"} | {"15級以下": 1600}
    assert declarable_ranks(BOOK) == expected
    assert {rank: declare(BOOK, rank)[0] for rank in expected} == expected


@pytest.mark.parametrize("rank", ["八段", "九段"])
def test_g7_a_rank_above_seven_dan_cannot_be_declared(rank):
    ruling = ruling_against(declare, rank)
    facts = {"rank": rank, "highest": "七段", "lowest": "15級以下"}
    assert told(ruling) == ("rank_not_declarable [ishioto rating G7]", facts)


@pytest.mark.parametrize(("below", "rank"), list(zip(["15級以下", *RANKS], RANKS, strict=False)))
def test_each_rank_begins_exactly_at_its_threshold(below, rank):
    assert (rank_of(BOOK, RANKS[rank] - 1), rank_of(BOOK, RANKS[rank])) == (below, rank)


def test_the_rank_table_is_open_at_both_ends():
    assert (rank_of(BOOK, -1), rank_of(BOOK, 9999)) == ("15級以下", "八段")


@needs_shared
def test_the_thresholds_are_the_printed_ones():
    assert {line[2]: int(line[0]) for line in printed_lines() if line[1:2] == ["以上"]} == RANKS


@pytest.mark.parametrize("direction", [1, -1])
def test_a_gap_of_1349_may_be_played_and_one_of_1350_may_not(direction):
    check_gap(BOOK, 3000, 3000 + direction * 1349)
    ruling = ruling_against(check_gap, 3000, 3000 + direction * 1350)
    assert told(ruling) == ("gap_too_wide [ishioto rated-limit G8]", {"gap": 1350, "limit": 1350})


def test_past_the_limit_a_free_game_is_offered_the_last_row():
    assert table_handicap(BOOK, 1350) == table_handicap(BOOK, 3000) == Handicap(9, -4)


@pytest.mark.parametrize(
    ("rated", "clause"), [(True, clauses.RATED_HANDICAP), (False, clauses.FREE_HANDICAP)]
)
@pytest.mark.parametrize(
    ("stones", "komi", "code"),
    [
        (-1, 0, "stones_not_offered"),
        (10, 0, "stones_not_offered"),
        (0, 0, "even_komi_fixed"),
        (0, 5.5, "even_komi_fixed"),
        (1, 6, "komi_not_offered"),
        (1, 6.5, "komi_not_offered"),
        (2, 0.5, "komi_not_offered"),
        (9, -5, "komi_not_offered"),
    ],
)
def test_other_stones_and_komi_are_refused_with_the_clause(stones, komi, code, rated, clause):
    ruling = ruling_against(check_handicap, Handicap(stones, komi), rated=rated)
    assert (ruling.code, ruling.clause) == (code, clause)


def test_a_refused_komi_gives_the_range_as_the_book_words_it():
    assert ruling_against(check_handicap, Handicap(2, 7), rated=True).facts == {
        "komi": 7,
        "most": 5,
        "reverse": 4,
    }


def test_a_past_even_game_may_have_any_komi_but_a_past_handicap_is_held_to_the_book():
    check_past_handicap(BOOK, Handicap(0, 5.5))
    assert (
        cited(ruling_against(check_past_handicap, Handicap(2, 0.5)))
        == "komi_not_offered [ishioto rated-handicap]"
    )


def test_the_last_row_is_the_one_just_under_an_amended_limit():
    assert table_handicap(replace(BOOK, rated_gap_limit=91), 3000) == Handicap(1, -1)


def test_g7_the_middle_of_a_band_is_a_whole_number_and_the_top_band_has_none():
    ranks = declarable_ranks(replace(BOOK, starts_at="middle", highest_declared_rank="八段"))
    assert [repr(ranks[rank]) for rank in ("八段", "七段", "1級", "14級")] == ["4500", "4350", "3075", "1750"]


def test_g6_is_cited_where_a_ceiling_or_a_higher_floor_sets_the_gain():
    edition = replace(BOOK, least_gain=9, most_gain=15)
    rulings = [explain_gain(edition, 2000, white, EVEN, BLACK) for white in (1800, 1900, 2100, 2200)]
    assert [(each.facts["gain"], "G6" in each.readings) for each in rulings] == [
        (9, True),
        (9, False),
        (15, False),
        (15, True),
    ]


def test_the_club_s_scale_declares_names_and_rates_as_the_book_does():
    scale = IshiotoScale(BOOK)
    rating, ruling = scale.declare("初段")
    assert (rating, told(ruling)) == (
        3150,
        ("rank_declared [ishioto rating G7]", {"rank": "初段", "rating": 3150}),
    )
    assert (scale.rank_of(3149), scale.declarable_ranks()["1級"]) == ("1級", 3000)

    terms = Terms("go", "ishioto", 1, {"size": 19, "stones": 2, "komi": -1}, None, rated=True)
    # 12 + {1800 − (2100 − 248)} × 0.03 = 10.44
    points, ruling = scale.rate(terms, 1800, 2100, WHITE)
    assert (points, cited(ruling)) == (10, "rating_gain [ishioto rating-formula G2 G4 G5 G8]")
    assert (ruling.facts["winner_rating"], ruling.facts["loser_rating"]) == (2100, 1800)
    assert scale.rate(terms, 2100, 1800, BLACK)[0] == 0
