"""What changes the whole club: its calendar, its imports and its edition."""

import pytest

from tests.support.league import SECRETARY, YEAR, League, found, made_up
from tests.support.ranks import Director, rank_of
from tests.support.server import eventually, kiin


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranks")
    with League(found(folder, made_up(2)), folder) as club:
        club.secretary.post("/office/members/3", roles=["administrator", "director"])
        sheet = folder / "ranks.csv"
        sheet.write_text("name,chushogi_rank\n架空01,初段\n架空02,二段\n", encoding="utf-8")
        kiin("member", "import", sheet, "--data", club.data)
        yield club, Director(club, member=SECRETARY)


def test_a_game_is_cut_off_after_its_round_s_last_day_and_waits_on_the_desk(running):
    club, director = running
    first, second = club.players.values()
    event = director.open([first, second], "correspondence", series="架空杯")
    [board] = director.pair(event, last_day=f"{YEAR}-03-10")
    game = director.game(board)
    assert "Nothing awaits" in director.read("desk")
    club.go_to(0, 3, 11)
    eventually(lambda: first.get(f"/games/{game}")["phase"] == "finished")
    assert "No result by the deadline" in director.read("desk")
    director.report(board, first, "adjudicated", day=director.today())
    assert first.get(f"/games/{game}")["winner"] == "white"
    assert "Record the winner" in director.read("desk")


def test_imported_ranks_count_and_a_new_edition_looks_back(running):
    club, director = running
    first, second = club.players.values()
    settings = {"ranks_taken_at": "end", "promotes_early": "on"}
    assert "Edition 2" in director.do("edition", **settings)
    club.server.pass_time(60)
    for _ in range(5):
        director.enter(second, first, "white", handicap="横行落", day=director.today())
    assert rank_of(first) == "初段"
    director.do("edition", counts_wins_as_giver="on", **settings)
    assert (rank_of(first), rank_of(second)) == ("二段", "二段")
    assert "Weighed under edition 3" in director.read("members/1")
