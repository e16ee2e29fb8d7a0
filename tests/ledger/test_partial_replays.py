"""A revision replays only from the first day that it changes. `checking.faults` replays everything."""

import pytest

from kiin.services.people import merging
from kiin.services.ratings import checking
from tests.support.ledger import RESULTS_HEADER, correct, entered, imported, member, numbers, ratings, won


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
