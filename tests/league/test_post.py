"""Moves and results that the secretary enters, and the deadline."""

from concurrent.futures import ThreadPoolExecutor
from datetime import time

import pytest

from tests.support.league import SECRETARY, YEAR, made_up

A, B, C, D = made_up(4)

pytestmark = pytest.mark.thorough


def relay(league, game_id, move, day, ply=0, **fields):
    return league.do(f"games/{game_id}/move", move=move, ply=ply, means="fax", day=day, **fields)


def test_a_faxed_move_is_shown_first_then_played_once_and_marked(in_play):
    game_id, day = in_play.games(1, 1)[A, B], f"{YEAR}-07-01"
    assert "is read as ７六歩" in relay(in_play, game_id, "76歩", day)
    assert in_play.reader.get(f"/games/{game_id}")["moves"] == []
    live = in_play.players[B].live(game_id)
    for _ in range(2):
        relay(in_play, game_id, "76歩", day, confirmed="7g7f")
    assert in_play.reader.get(f"/games/{game_id}")["moves"] == ["7g7f"]
    assert (
        f"by fax on 1 July {YEAR}, and was entered by the secretary, {SECRETARY}"
        in live.until("move")["note"]["message"]
    )
    assert "came by fax" in in_play.visitor(A).read("/notices")


def test_an_illegal_or_ambiguous_faxed_move_is_refused_with_its_reason(in_play):
    game_id, day = in_play.games(1, 1)[A, B], f"{YEAR}-07-01"
    page = relay(in_play, game_id, "58金", day)
    assert "５八金左" in page
    assert "５八金右" in page
    assert "our reading L14" in relay(in_play, game_id, "75歩", day)
    assert "leg began on" in relay(in_play, game_id, "76歩", f"{YEAR}-06-30", confirmed="7g7f")


def test_post_that_arrived_in_time_counts_however_late_it_is_read(in_play):
    games = in_play.games(1, 1)
    in_play.go_to(1, 1, 3)
    in_play.games(1, 2)
    assert in_play.table(1)[A]["points"] == 3
    late = in_play.do(
        f"games/{games[A, B]}/result",
        confirmed="yes",
        winner="black",
        means="postcard",
        day=f"{YEAR + 1}-01-01",
    )
    assert "Article 11.5" in late
    relay(in_play, games[A, B], "76歩", f"{YEAR}-12-30", confirmed="7g7f")
    assert in_play.reader.get(f"/games/{games[A, B]}")["result"]["code"] == "unfinished"
    result = {"winner": "black", "means": "postcard", "day": f"{YEAR}-12-31"}
    in_play.do(f"games/{games[A, B]}/result", confirmed="yes", **result)
    assert [in_play.table(1)[name]["points"] for name in (A, B)] == [7, 4]
    assert f"{A} against {B} already has a result" in in_play.do(
        f"games/{games[A, B]}/result", confirmed="yes", **result
    )

    in_play.go_to(1, 7, 1)
    in_play.do("1/confirm")
    assert "are final" in in_play.do(f"games/{games[A, D]}/result", confirmed="yes", **result)


def test_a_foul_loses_the_game(in_play):
    game_id = in_play.games(1, 1)[A, B]
    in_play.do(
        f"games/{game_id}/result",
        confirmed="yes",
        winner="white",
        is_foul="on",
        means="letter",
        day=f"{YEAR}-07-01",
    )
    game = in_play.reader.get(f"/games/{game_id}")
    assert (game["winner"], game["result"]["code"]) == ("white", "foul")


def test_resignations_that_race_the_deadline_count_exactly_when_they_were_acknowledged(in_play):
    games = in_play.games(1, 1)
    in_play.go_to(0, 12, 31, time(23, 59, 59, 985_000))
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(lambda pair: in_play.players[pair[0]].act(games[pair], "resign"), games))
    in_play.games(1, 2)
    results = {
        game["id"]: game["result"]
        for line in in_play.table(1).values()
        for game in line["games"]
        if game["side"] == "black"
    }
    assert [results[game_id] for game_id in games.values()] == [
        "loss" if answer.is_success else "unfinished" for answer in answers
    ]


def test_an_entered_result_is_shown_first_and_can_be_corrected_or_taken_back(in_play):
    games = in_play.games(1, 1)
    path, post = f"games/{games[A, B]}/result", {"means": "fax", "day": f"{YEAR}-07-01"}
    assert f"▲{A} wins Both players are told" in in_play.do(path, winner="black", **post)
    assert in_play.table(1)[A]["points"] == 0
    in_play.do(path, winner="black", confirmed="yes", **post)
    in_play.do(path, winner="white", confirmed="yes", reason="Misread", **post)
    assert [in_play.table(1)[name]["points"] for name in (A, B)] == [2, 5]
    assert "corrected the result" in in_play.visitor(A).read("/notices")
    in_play.do(path, winner="nobody", confirmed="yes", reason="Wrong game", **post)
    in_play.move(A, games[A, B], "7g7f").raise_for_status()
    in_play.resign(B, games[A, B])
    assert "already has a result" in in_play.do(path, winner="white", confirmed="yes", reason="No", **post)


def test_a_result_that_came_before_a_withdrawal_replaces_the_forfeit(in_play):
    path = f"games/{in_play.games(1, 1)[A, B]}/result"
    in_play.go_to(0, 7, 20)
    in_play.do(f"players/{in_play.entry(1, A)}/remove/withdrawn_unreachable", reason="No answer")
    in_play.go_to(0, 7, 22)
    fields = {"winner": "black", "confirmed": "yes", "reason": "Found the fax", "means": "fax"}
    assert "already out" in in_play.do(path, day=f"{YEAR}-07-21", **fields)
    in_play.do(path, day=f"{YEAR}-07-10", **fields)
    assert in_play.table(1)[A]["points"] == 5 + 5 * 2


def test_a_reply_cannot_have_come_before_the_move_that_it_answers(in_play):
    game_id = in_play.games(1, 1)[A, B]
    in_play.go_to(0, 8, 20)
    in_play.move(A, game_id, "7g7f")
    assert "before the last move" in relay(in_play, game_id, "34歩", f"{YEAR}-08-19", ply=1, confirmed="3c3d")
    assert in_play.secretary.get(f"/league/games/{10**25}/move").status_code == 404
