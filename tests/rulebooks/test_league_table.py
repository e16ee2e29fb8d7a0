"""Points, places and 個人持ち点: Articles 10.7, 11.6, 16.2 and 17.4."""

import random

import pytest

from kiin.rulebooks.postal_league.edition import FIRST_EDITION as BOOK
from kiin.rulebooks.postal_league.legs import meeting, meetings
from kiin.rulebooks.postal_league.table import Entrant, class_table, swapped, unreported

IN, WITHDRAWN, SANCTIONED = "playing", "withdrawn", "sanctioned"
SIZES = range(2, 10)


def table(statuses, results=(), number=1, legs=2):
    entrants = [Entrant(f"Seed {seed}", status) for seed, status in enumerate(statuses, 1)]
    return class_table(BOOK, number, entrants, legs, dict(results))


def won(leg, winner, loser):
    game = meeting(leg, winner, loser)
    return game, "black" if game.black == winner else "white"


def unfinished(leg, one, other):
    return meeting(leg, one, other), "unfinished"


def points(table):
    return [line.points for line in table.lines]


def test_a_win_is_five_points_a_loss_two_and_an_unfinished_game_one_each():
    assert points(table([IN, IN], [won(1, 2, 1), unfinished(2, 1, 2)])) == [2 + 1, 5 + 1]


def test_a_game_still_running_gives_nothing_yet():
    assert points(table([IN, IN])) == [0, 0]


def test_on_equal_points_the_higher_seed_is_ahead_whoever_won_their_game():
    results = [won(1, 2, 1), won(1, 1, 3), won(1, 1, 4), won(1, 2, 3), won(1, 4, 2), unfinished(1, 3, 4)]
    standing = table([IN] * 4, results, legs=1)
    assert points(standing) == [12, 12, 5, 8]
    assert [line.seed for line in standing.by_place()] == [1, 2, 4, 3]
    assert [line.is_tied for line in standing.lines] == [True, True, False, False]


def test_a_withdrawal_loses_what_is_left_and_keeps_what_is_finished_or_unfinished():
    standing = table([WITHDRAWN, IN], [won(1, 1, 2), unfinished(2, 1, 2)], legs=3)
    assert points(standing) == [5 + 1 + 2, 2 + 1 + 5]
    assert [cell.by for cell in standing.lines[1].cells] == [None, None, WITHDRAWN]


def test_a_sanction_turns_every_game_into_a_loss_past_wins_included():
    assert points(table([SANCTIONED, IN], [won(1, 1, 2), unfinished(2, 1, 2)], legs=3)) == [6, 15]


@pytest.mark.parametrize("statuses", [[WITHDRAWN] * 2, [SANCTIONED] * 2, [WITHDRAWN, SANCTIONED]])
def test_two_players_who_are_out_both_lose(statuses):
    assert points(table(statuses)) == [4, 4]


def test_two_sanctioned_players_both_lose_a_game_that_one_had_won():
    assert points(table([SANCTIONED] * 2, [won(1, 1, 2)], legs=1)) == [2, 2]


def test_a_withdrawn_players_loss_to_a_sanctioned_one_becomes_a_win():
    assert points(table([WITHDRAWN, SANCTIONED], [won(1, 2, 1)], legs=1)) == [5, 2]


def test_a_third_of_a_class_rounded_up_change_places():
    assert [swapped(BOOK, size) for size in SIZES] == [1, 1, 2, 2, 2, 3, 3, 3]


@pytest.mark.parametrize(
    ("number", "size", "first", "last"),
    [(1, 9, 19, 11), (2, 9, 16, 8), (3, 9, 13, 5), (2, 6, 14, 9), (3, 7, 11, 5), (5, 9, 7, -1)],
)
def test_carry_is_the_points_for_the_place_and_a_value_from_the_classs_own_size(number, size, first, last):
    carries = [line.carry for line in table([IN] * size, number=number).by_place()]
    assert carries == list(range(first, last - 1, -1))


def test_the_working_of_carry_adds_up_and_cites_its_clause():
    standing = table([IN] * 6, number=2)
    working = standing.carry_working(standing.lines[1])
    assert [working.facts[name] for name in ("place_points", "class_value", "carry")] == [5, 8, 13]
    assert working.clause.name == "10.7"


def test_in_any_table_each_game_shows_from_both_sides_and_places_follow_points():
    chance = random.Random(1)
    for _ in range(200):
        size, legs = chance.choice(SIZES), chance.choice((2, 3))
        statuses = chance.choices([IN, WITHDRAWN, SANCTIONED], (6, 1, 1), k=size)
        games = [game for leg in range(1, legs + 1) for game in meetings(size, leg)]
        played = chance.sample(games, chance.randint(0, len(games)))
        results = {game: chance.choice(["black", "white", "unfinished"]) for game in played}
        standing = table(statuses, results, legs=legs)
        order = standing.by_place()
        assert [line.place for line in order] == list(range(1, size + 1))
        assert order == sorted(order, key=lambda line: (-line.points, line.seed))
        for line in order:
            assert len(line.cells) == legs * (size - 1)
            assert line.points == 5 * line.count("win") + 2 * line.count("loss") + line.count("unfinished")
            for cell in line.cells:
                other = standing.lines[cell.opponent - 1]
                theirs = other.against(line.seed)[cell.meeting.leg - 1]
                pair = {cell.counted, theirs.counted}
                are_both_out = IN not in (line.entrant.status, other.entrant.status)
                assert cell.side != theirs.side
                assert pair in ({"win", "loss"}, {"unfinished"}, {None}) or (
                    are_both_out and pair == {"loss"}
                )


def test_a_win_by_forfeit_stands_when_its_winner_withdraws_later():
    entrants, game = [Entrant("", WITHDRAWN)] * 2, meeting(1, 1, 2)
    assert points(class_table(BOOK, 1, entrants, 1, {}, forfeits_won=[(game, 2)])) == [2, 5]


def test_a_cell_gives_the_player_s_side_and_says_that_a_sanction_decided_it():
    cells = [line.cells[0] for line in table([SANCTIONED, IN], legs=1).lines]
    assert [(cell.side, cell.by) for cell in cells] == [("black", SANCTIONED), ("white", SANCTIONED)]
    assert Entrant("").status == IN


def test_l15_a_game_missing_from_a_sheet_is_unfinished_unless_a_player_withdrew():
    entrants = [Entrant(""), Entrant(""), Entrant("", WITHDRAWN)]
    assert unreported(entrants, 2) == dict([unfinished(1, 1, 2), unfinished(2, 1, 2)])
