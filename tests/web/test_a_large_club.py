"""What keeps pages quick as a club grows. `python -m benchmarks.speed` has the times."""

import re
from functools import partial

import pytest

from benchmarks.speed import clubs, report
from benchmarks.speed.meter import Cost
from benchmarks.speed.sizes import LARGE, SMALL
from kiin.services.importing import downloaded
from kiin.services.ratings import checking, corrections, ranking
from kiin.services.ratings.corrections import Voided
from tests.support.ledger import RESULTS_HEADER, correct, imported, numbers, ratings, won
from tests.support.postgres import environment

# Reading any long table of the larger club from end to end takes more of SQLite's steps than this.
_MOST_MORE_STEPS = 30_000


@pytest.mark.thorough
def test_no_page_call_or_socket_makes_more_queries_or_scans_a_long_table_in_a_larger_club(tmp_path):
    fewer = SMALL._replace(members=30, go_results=1800, chushogi_results=600, league_players=10)
    # Each member's history is as long as in the other, so only the size of the club differs.
    more = SMALL._replace(members=300, go_results=18_000, chushogi_results=6000, league_players=24)
    more = more._replace(finished_games=1000, notices=12_000, letters=12_000, online=60, challenges=40)
    found = []
    for size in (fewer, more):
        clubs.build(folder := tmp_path / str(size.members), size, seed=1)
        found.append(
            clubs.measure(folder, size, partial(clubs.is_chosen, "^(page|API|socket)", True), tries=1)
        )
    rows = report.rows(*found, more)
    assert (report.failures(*found), len(rows) > 300) == ([], True)
    assert [str(row) for row in rows if row.has_more_queries] == []
    assert [str(row) for row in rows if row.large.steps > row.small.steps + _MOST_MORE_STEPS] == []


def test_the_benchmark_lets_only_imports_exports_and_rebuilds_grow_with_the_club():
    growing = ["GET /sheets/members/export.csv", "POST /go-results/starts/{player.id}"]
    pages = ["GET /ranking?day=2020-06-01", "POST /go-results/add", "POST /sheets/members"]
    small, large = (
        {("page", name, True): Cost(seconds, 1, 0) for name in growing + pages} for seconds in (1, 3)
    )
    assert [row.name for row in report.rows(small, large, LARGE) if row.is_missed] == pages


def enrolled(club, strengths):
    names = [club.unused_name() for _ in strengths]
    rows = (f"{name},{rating},2000-01-01\n" for name, rating in zip(names, strengths, strict=True))
    imported("members", "name,rating,rating_date\n" + "".join(rows))
    return names


def test_a_slice_of_the_ranking_has_the_places_of_the_whole(club):
    enrolled(club, [33, 32, 32, 32, 31])
    whole = ranking.table()
    first = [row.rating for row in whole].index(33)
    assert [row.place - first for row in whole[first : first + 5]] == [1, 2, 2, 2, 5]
    assert [row.place - first for row in ranking.Present()[first + 2 : first + 5]] == [2, 2, 5]


def test_the_results_are_paged_with_none_lost_or_shown_twice(club):
    a, b, c = enrolled(club, [2100] * 3)
    games = [(f"2019-{1 + n // 20}-{1 + n % 20}", *((a, b), (c, a))[n % 2]) for n in range(35)]
    imported("go-results", RESULTS_HEADER + "".join(won(*each) for each in games))
    officer = club.visitor(club.member(roles=["go_officer"]))
    pages = [officer.get("/go-results", q=a, page=number).text for number in (1, 2, "last")]
    shown = [[int(each) for each in re.findall(r"/go-results/(\d+)/correct", page)] for page in pages]
    assert shown[0] + shown[1] == sorted(numbers(a) + numbers(c), reverse=True)
    assert ([len(each) for each in shown], [">Next<" in page for page in pages]) == (
        [30, 5, 30],
        [True, False, True],
    )


def test_a_name_that_a_form_does_not_bring_is_suggested_as_it_is_typed(club):
    early, *_ = enrolled(club, [40] * 101)
    visitor, option = club.visitor(club.member()), f'<option value="{early}">'
    assert option not in visitor.get("/challenges/new").text
    assert option in visitor.get("/parts/names", q=early).text


def test_the_api_lists_one_s_own_challenges_and_the_open_ones_thirty_at_a_time(club):
    me, rival, other = (club.member() for _ in range(3))
    mine = rival.challenge(me).json()["id"]
    opened = [other.challenge(None).json()["id"] for _ in range(31)][::-1]

    def listed(query=""):
        return [each["id"] for each in me.get(f"/challenges{query}")]

    assert listed() == [*opened[:30], mine]
    assert listed(f"?before={opened[29]}")[:2] == [opened[30], mine]


def test_another_process_makes_a_long_correction_and_a_long_export(club, monkeypatch):
    a, b = enrolled(club, [2100] * 2)
    imported("go-results", RESULTS_HEADER + won("2020-01-05", a, b) + won("2020-01-06", b, a))
    here = downloaded.file_of("go-results", "ja", is_workbook=False)
    for module, limit in (
        (downloaded, "_MOST_ROWS_WRITTEN_HERE"),
        (corrections, "_MOST_RESULTS_REPLAYED_HERE"),
    ):
        monkeypatch.setattr(module, limit, 0)
    for name, value in environment(["--data", club.folder]).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(corrections, "Ledger", None)
    monkeypatch.setattr(downloaded, "as_csv", None)
    assert downloaded.file_of("go-results", "ja", is_workbook=False) == here
    correct(club.member(roles=["go_officer"]), Voided(*numbers(b)))
    assert (ratings(a, b), list(checking.faults())) == ([2112, 2088], [])
