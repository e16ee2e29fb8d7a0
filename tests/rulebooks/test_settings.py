"""Every field of every edition is a setting, has a name, and changes some verdict."""

from datetime import date, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from kiin.catalogue.editions import GO_EDITIONS, LEAGUE_EDITIONS, RANK_EDITIONS, SHELVES, edition_of_term
from kiin.games.shogi.position import ShogiPosition
from kiin.presentation.language import LANGUAGES
from kiin.presentation.wording import BOOKS, sentence
from kiin.presentation.wording.book import translated
from kiin.presentation.wording.editions.settings import difference
from kiin.referee.clock import MINUTE, SECOND, TimeControl
from kiin.referee.terms import Proposal
from kiin.rulebooks.chushogi_ranks import criteria, grants, review
from kiin.rulebooks.chushogi_ranks.history import Amendment, Grant, Played, Title
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.scale import RANKS, SEVERITY
from kiin.rulebooks.ishioto import handicap, ranks, rating
from kiin.rulebooks.ishioto.book import Ishioto
from kiin.rulebooks.postal_league import eligibility, honours, legs, roster, silence, table
from kiin.rulebooks.postal_league.book import PostalLeague, is_referred
from kiin.rulebooks.settings import amended, differences, settings_of
from kiin.rulings import Refused, Ruling
from tests.support.cited import cited
from tests.support.story import Story

GO, LEAGUE, DANS = GO_EDITIONS.first, LEAGUE_EDITIONS.first, RANK_EDITIONS.first
DAY = date(2026, 7, 1)


def go_verdicts(edition):
    book = Ishioto(edition)

    def terms(rated=False, clock="hayago", gap=0, **setup):
        try:
            return book.pair(Proposal("go", rated, clock, setup, "black"), 2000, 2000 + gap).terms
        except Refused as refused:
            return refused.ruling.code

    return (
        [terms(True, gap=gap) for gap in (0, 80, 400, 1300)],
        [terms(size=13), terms(stones=9), terms(stones=2, komi=-5)],
        terms(clock=TimeControl(5 * MINUTE, 30 * SECOND, 10)),
        book.absence_limits,
        handicap.handicap_value(edition, handicap.Handicap(2, 1)),
        [rating.gain(edition, 2000, 2000 + gap, 0, "black") for gap in (-900, -50, 0, 900)],
        (ranks.declarable_ranks(edition), ranks.rank_of(edition, 3150)),
    )


def league_verdicts(edition):
    entrants = [table.Entrant("架空", "withdrawn" if seed == 5 else "playing") for seed in range(6)]
    results = dict(zip(legs.meetings(6, 1), ("black", "unfinished"), strict=False))
    tables = [table.class_table(edition, number, entrants, 2, results) for number in (1, 2)]
    turns = [
        silence.Turn(n, DAY + timedelta(20 * n), DAY + timedelta(20 * n + 10), True) for n in (-5, -4, -3)
    ]
    turns += [silence.Turn(game, DAY) for game in (1, 2)]
    king_on_goal = ShogiPosition.composed("9/4K4/9/9/9/9/9/9/k8 b 2R2B4G 1").play("5b5a")
    return (
        legs.legs(edition, "B", 2027),
        (tables, roster.class_sizes(edition, 18), table.swapped(edition, 9)),
        PostalLeague(edition, {}).verdict(king_on_goal),
        is_referred(edition, Ruling("two_pawns")),
        [flag.ruling.code for flag in silence.flags(edition, turns, [], DAY + timedelta(7))],
        bool(eligibility.eligibility(edition, eligibility.Past(sanctions=(2,))).bars),
        [honours.lifetime_title(edition, won, won[-1]) for won in ([1, 2, 3], [1, 3, 5, 7, 9])],
    )


def _club_history():
    random, people = Random(1), range(24)
    history = [Grant(each, None, grants.imported(RANKS[(0, 9, 10, 12, 12, 13)[each % 6]])) for each in people]
    for number in range(600):
        day, odds = DAY + timedelta(number), random.choice(["平手"] * 3 + list(SEVERITY)[:6])
        players, winner = random.sample(people, 2), random.choice(["black", "white"])
        history.append(Played(number, day, *players, odds, winner, began=day - timedelta(30)))
    return history


HISTORY = _club_history()


def rank_verdicts(edition):
    def promotions(history, under):
        careers = rebuild(range(24), history, under).careers
        return [[(each.rank, each.day) for each in career.promotions] for career in careers.values()]

    bouts = Story("五段").play("初段", times=14).play("初段", result="loss", times=6).career.tally.counted()
    titles = [Title(0, DAY, "架空杯", number, "meeting", 3) for number in (1, 2, 4)]
    files = [review.file_of(edition, bouts, won) for won in (titles[:2], titles[::2])]
    earlier = Story("初段").play("初段", times=2)
    earlier.history.append(Amendment(date(2027, 6, 1), amended(edition, {"targets-二段-points": 2})))
    return (
        promotions(HISTORY, edition),
        [file.is_ready for file in files],
        [grants.certifiable(edition, level) for level in range(len(RANKS))],
        [criteria.ceiling(edition, level) for level in range(len(RANKS))],
        earlier.rank,
    )


CHANGES = {
    "ishioto": (
        go_verdicts,
        {
            "rated_sizes": (13,),
            "rated_clocks-hayago-byoyomi": 20 * SECOND,
            "rated_gap_limit": 1200,
            "free_sizes": (19, 9),
            "free_main_minutes": (0, 10),
            "free_byoyomi_seconds": (60,),
            "free_most_reserves": 5,
            "most_stones": 8,
            "even_komi": 7.5,
            "handicap_komi": tuple(range(5, -6, -1)),
            "absence_at_once": MINUTE,
            "absence_in_all": 5 * MINUTE,
            "base_gain": 16,
            "gain_per_100_points": 4,
            "rounding": "down",
            "least_gain": None,
            "most_gain": 24,
            "first_handicap_gap": 90,
            "points_per_komi": 30,
            "points_per_stone": 165,
            "value_above_row": 0,
            "ranks-初段": 3200,
            "starts_at": "middle",
            "lowest_rank_start": 1500,
            "highest_declared_rank": "八段",
        },
    ),
    "postal": (
        league_verdicts,
        {
            "first_day": (8, 1),
            "last_days-B-0": (11, 15),
            "leap_day": "closes",
            "most_in_a_class": 7,
            "swapped_one_in": 2,
            "top_class_value": 20,
            "class_step_one_in": 2,
            "win": 6,
            "loss": 0,
            "unfinished": 0,
            "forfeit_win": 4,
            "forfeit_loss": 0,
            "king_points": 27,
            "illegal_moves": "referred",
            "silent_days_in_one_game": 14,
            "silent_days_in_all": 8,
            "late_episodes": 4,
            "barred_terms": 1,
            "titles_in_a_row": 4,
            "titles_in_all": 6,
        },
    ),
    "chushogi-ranks": (
        rank_verdicts,
        {
            "ranks_taken_at": "start",
            "counts_wins_as_giver": False,
            "promotes_early": False,
            "kyu_steps-dan_received-平手-steps": 1,
            "targets-初段-points": 7,
            "wins_from_one_opponent": 1,
            "window_games": 12,
            "window_percent": 70,
            "window_opponents": 9,
            "window_games_with_one": 1,
            "separate_from_lower": "小駒落",
            "separate_from_equal": "獅子三",
            "separate_from_higher": "獅子三",
            "total_wins-四段": 5,
            "review_games": 21,
            "review_percent": 75,
            "title_dan_entrants": 4,
            "titles_in_a_row": 3,
            "titles_in_all": 2,
            "certifiers-六段": "1級",
            "criteria_ceiling_for_kyu": "初段",
            "criteria_steps_for_dan": 2,
            "criteria_ceiling_for_dan": "四段",
            "look_back_years": 2,
        },
    ),
}
CASES = [(book, key, value) for book, (_, changes) in CHANGES.items() for key, value in changes.items()]


@pytest.mark.parametrize("book", SHELVES)
def test_every_field_is_a_setting_that_is_tried_here_and_the_printed_book_is_sound(book):
    first = SHELVES[book].first
    fields = set(first.__struct_fields__) - {"number", "lowest_rank"}
    assert {setting.field for setting in settings_of(first)} == fields
    assert {key.split("-")[0] for key in CHANGES[book][1]} == fields
    assert SHELVES[book].faults(first) == []


@pytest.mark.parametrize(("book", "key", "value"), CASES)
def test_each_setting_changes_a_verdict_and_the_rules_page(book, key, value):
    old, verdicts = SHELVES[book].first, CHANGES[book][0]
    if key.startswith("separate_from"):
        # These decide only where opponents are hard to come by.
        old = replace(old, window_games_with_one=1, window_opponents=9)
    new = amended(old, {key: value})
    assert verdicts(new) != verdicts(old)
    [pair] = differences(old, new)
    for language in LANGUAGES:
        _, before, after = difference(*pair, language)
        assert before != after
        assert translated(BOOKS[book], language, new) != translated(BOOKS[book], language, old)


@pytest.mark.parametrize(
    ("rounding", "gains"),
    [
        ("half_up", [11, 14, 12, 12, 13]),
        ("half_even", [10, 14, 12, 12, 13]),
        ("down", [10, 13, 12, 12, 12]),
        ("up", [11, 14, 13, 12, 13]),
    ],
)
def test_each_way_of_rounding(rounding, gains):
    edition = replace(GO, rounding=rounding)
    found = [rating.gain(edition, 2000, 2000 + gap, 0, "black") for gap in (-50, 50, 10, 0, 33)]
    assert (found, set(map(type, found))) == (gains, {int})


def test_the_leap_day_closes_its_leg_only_in_a_leap_year():
    edition = replace(LEAGUE, leap_day="closes")
    assert [legs.legs(edition, "B", year)[1].last_day.day for year in (2026, 2027)] == [28, 29]
    assert legs.legs(edition, "B", 2027)[2].first_day == date(2028, 3, 1)


def test_an_empty_cell_of_the_appendix_can_be_filled():
    filled = amended(DANS, {"kyu_steps-kyu_received-獅子三-steps": 2})
    assert [Story("10級", each).play("1級", "獅子三").rank for each in (DANS, filled)] == ["10級", "8級"]


def test_a_term_takes_the_edition_of_its_first_day_or_of_today_if_it_is_opened_late():
    second = replace(LEAGUE, number=2)
    shelf = LEAGUE_EDITIONS.holding([(date(2026, 9, 1), second)])
    asked = [(2026, date(2026, 5, 1)), (2027, date(2026, 5, 1)), (2026, date(2026, 9, 1))]
    assert [edition_of_term(year, today, shelf).number for year, today in asked] == [1, 2, 2]


@pytest.mark.parametrize(
    ("book", "values", "words"),
    [
        ("ishioto", {"base_gain": 0}, "cannot be used"),
        ("ishioto", {"free_sizes": (19, 11)}, "19, 13 or 9"),
        ("ishioto", {"ranks-初段": 3300}, "1 dan must start lower"),
        ("ishioto", {"points_per_stone": 100}, "multiple of 15"),
        ("ishioto", {"handicap_komi": (5, 0)}, "would use komi 4"),
        ("ishioto", {"handicap_komi": (12, 0)}, "less than a stone"),
        ("ishioto", {"rated_gap_limit": 1351}, "reach 10 stones"),
        ("ishioto", {"rated_gap_limit": 75}, "more than 75"),
        ("postal", {"last_days-B-1": (2, 29)}, "cannot be used"),
        ("postal", {"first_day": (4, 1)}, "must end in order"),
        ("postal", {"loss": 5}, "less than a win"),
        ("chushogi-ranks", {"window_opponents": 11}, "more opponents than games"),
        ("chushogi-ranks", {"targets-初段-worths-0-lowest": "五段"}, "higher rank than the last"),
        ("chushogi-ranks", {"certifiers-六段": "三段"}, "at least as much"),
    ],
)
def test_figures_that_cannot_work_together_are_refused_with_the_reason(book, values, words):
    shelf = SHELVES[book]
    assert words in sentence(shelf.faults(amended(shelf.first, values))[0][1], "en")


def test_every_cell_of_the_appendix_that_can_be_amended_decides_some_game():
    opponents = {"kyu": "1級", "dan": "初段", "senior": "四段"}
    for column, cells in DANS.kyu_steps.items():
        for odds, step in cells.items():
            band, side = column.split("_")
            changed = amended(DANS, {f"kyu_steps-{column}-{odds}-steps": 0 if step.steps else 1})
            games = (
                Story("10級", each).play(opponents[band], odds, gives=side == "given")
                for each in (DANS, changed)
            )
            assert len({story.rank for story in games}) == 2, (column, odds)


@pytest.mark.parametrize(
    ("book", "values", "fault"),
    [
        ("ishioto", {"rated_sizes": (11,)}, ("rated_sizes", "no_such_board")),
        ("ishioto", {"free_sizes": (11,)}, ("free_sizes", "no_such_board")),
        ("ishioto", {"absence_in_all": 180 * SECOND}, None),
        ("ishioto", {"absence_in_all": 179 * SECOND}, ("absence_in_all", "below_the_one_before")),
        ("ishioto", {"least_gain": 5, "most_gain": 5}, None),
        ("ishioto", {"least_gain": None, "most_gain": 1}, None),
        ("ishioto", {"least_gain": 5, "most_gain": 4}, ("most_gain", "below_the_one_before")),
        ("ishioto", {"ranks-初段": 3300}, ("ranks", "band_out_of_order")),
        ("ishioto", {"lowest_rank_start": 1699}, None),
        ("ishioto", {"lowest_rank_start": 1700}, ("lowest_rank_start", "band_out_of_order")),
        ("ishioto", {"rated_gap_limit": 75}, ("rated_gap_limit", "limit_below_table")),
        ("ishioto", {"rated_gap_limit": 76}, None),
        ("ishioto", {"rated_gap_limit": 1351}, ("most_stones", "table_needs_stones")),
        ("ishioto", {"points_per_stone": 151}, ("points_per_stone", "stone_not_whole_komi")),
        (
            "ishioto",
            {"handicap_komi": (10, 0), "rated_gap_limit": 90},
            ("handicap_komi", "komi_worth_a_stone"),
        ),
        ("ishioto", {"handicap_komi": (5, 0)}, ("handicap_komi", "table_needs_komi")),
        ("postal", {"last_days-A-0": (7, 1)}, ("last_days", "legs_out_of_order")),
        ("postal", {"loss": 5}, ("loss", "loss_worth_a_win")),
        ("postal", {"forfeit_loss": 5}, ("forfeit_loss", "loss_worth_a_win")),
        ("postal", {"titles_in_all": 3}, None),
        ("postal", {"titles_in_all": 2}, ("titles_in_all", "below_the_one_before")),
        ("chushogi-ranks", {"targets-初段-worths-0-lowest": "四段"}, ("targets", "opponents_out_of_order")),
        ("chushogi-ranks", {"window_opponents": 10}, None),
        ("chushogi-ranks", {"window_opponents": 11}, ("window_opponents", "more_opponents_than_games")),
        ("chushogi-ranks", {"titles_in_all": 2}, None),
        ("chushogi-ranks", {"titles_in_all": 1}, ("titles_in_all", "below_the_one_before")),
        ("chushogi-ranks", {"certifiers-六段": "二段"}, None),
        ("chushogi-ranks", {"certifiers-六段": "三段"}, ("certifiers", "certifiers_out_of_order")),
        ("chushogi-ranks", {"certifiers-六段": "9級"}, None),
        (
            "chushogi-ranks",
            {"criteria_ceiling_for_dan": "六段"},
            ("criteria_ceiling_for_dan", "setting_out_of_range"),
        ),
    ],
)
def test_a_clash_begins_exactly_where_the_book_stops_working_and_is_shown_at_its_field(book, values, fault):
    shelf = SHELVES[book]
    faults = [(field, cited(ruling)) for field, ruling in shelf.faults(amended(shelf.first, values))]
    assert faults == ([fault] if fault else [])


@pytest.mark.parametrize(
    ("key", "allowed", "barred"),
    [
        ("even_komi", [0, 0.5, 15], [-0.5, 6.25, 15.5]),
        ("free_main_minutes", [(0,), (600, 5)], [(), (5, 5), (601,), (-1,)]),
        ("base_gain", [1, 200], [0, 201, None]),
    ],
)
def test_each_kind_of_setting_takes_its_bounds_and_nothing_beyond(key, allowed, barred):
    [kind] = (each.kind for each in settings_of(GO) if each.key == key)
    assert [value for value in allowed + barred if kind.allows(value)] == allowed
