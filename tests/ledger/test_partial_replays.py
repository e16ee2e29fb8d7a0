"""A revision replays only from the first day that it changes. `checking.faults` replays everything."""

import pytest

from kiin.rulebooks.ishioto.replay import Counted, Replay, Start
from kiin.services.people import merging
from kiin.services.ratings import checking, ledger
from tests.support.ledger import (
    EVEN,
    RESULTS_HEADER,
    correct,
    entered,
    imported,
    member,
    numbers,
    ratings,
    won,
)


@pytest.mark.parametrize("day", ["2020-01-01", "2020-05-01"])
def test_a_result_moved_past_others_in_either_direction_equals_a_whole_replay(officer, trio, day):
    a, b, c = trio
    games = won("2020-02-01", b, c), won("2020-03-01", a, b), won("2020-04-01", c, a)
    imported("go-results", RESULTS_HEADER + "".join(games))
    correct(officer, entered(*numbers(a), day, a, b))
    assert list(checking.faults()) == []


@pytest.mark.parametrize("spare_since", ["2019-01-01", "2020-03-15"])
def test_a_merge_counts_both_entries_results_from_the_earlier_start(club, trio, spare_since):
    a, b, _ = trio
    kept, spare = club.unused_name(), club.unused_name()
    imported("members", f"name,rating,rating_date\n{kept},2100,2020-03-01\n{spare},2100,{spare_since}\n")
    imported("go-results", RESULTS_HEADER + won("2020-02-01", kept, a) + won("2020-04-01", spare, b))
    merging.merge(member(club.member(roles=["administrator"]).name), member(kept), member(spare))
    # The first win is in the kept entry's rating already, but not in the older one's.
    assert ratings(kept) == [2124 if spare_since == "2019-01-01" else 2112]
    assert list(checking.faults()) == []


def test_a_replay_that_forgets_still_knows_the_ratings_at_the_places_that_it_was_told():
    replay, even = Replay({1: Start(2100), 2: Start(2100)}), ledger.conditions_of(1, *EVEN)
    replay.count(Counted(place, 1, 2, even, "black") for place in range(10, 60, 10))
    known = [replay.rating_at(1, place) for place in (5, 25, 30, 99)]
    replay.forget(1, [5, 25, 30])
    assert ([replay.rating_at(1, place) for place in (5, 25, 30, 99)], len(replay.steps[1])) == (known, 3)
