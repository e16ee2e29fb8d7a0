from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.utils import timezone

from kiin.storage.models import Challenge
from tests.support.program import Game, refused

RATED = {"rated": True, "clock": "jikkuri"}
EVEN = RATED | {"size": 19, "stones": 0, "komi": 6.5}


def test_an_accepted_challenge_answers_the_game(club):
    first, second = club.member(), club.member()
    game = Game(first, second, colour="white", size=13, stones=3, komi=-2)
    assert game.started == game.now
    assert (
        game.started.items()
        >= {
            "seq": 0,
            "game": "go",
            "black": second.name,
            "white": first.name,
            "moves": [],
            "phase": "playing",
            "winner": None,
            "dead": [],
            "turn": "white",
            "setup": {"size": 13, "stones": 3, "komi": -2},
        }.items()
    )
    assert [each["id"] for each in first.get("/games")] == [game.id]


def test_a_rated_challenge_takes_the_table_s_handicap_with_the_weaker_as_black(club):
    strong, weak = club.member(3000), club.member(2500)
    game = Game(strong, weak, colour=None, **RATED)
    assert game.black is weak
    assert game.started["setup"] == {"size": 19, "stones": 4, "komi": 2}


def test_an_even_rated_game_draws_for_colour(club):
    first, second = club.member(2000), club.member(2000)
    blacks = set()
    for _ in range(40):
        game = Game(first, second, **EVEN)
        blacks.add(game.black.name)
        game.do(first, "resign")
    assert blacks == {first.name, second.name}


@pytest.mark.parametrize(("reserves", "count"), [(0, 0), (3, 3), (10, 10), (60, 1), (600, 10)])
def test_reserves_are_a_number_or_their_seconds(club, reserves, count):
    game = Game(club.member(), club.member(), clock={"main": 300, "byoyomi": 30, "reserves": reserves})
    assert game.started["clock"] == {"main": 300, "byoyomi": 30, "reserves": count}


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        (RATED | {"size": 9}, "size_not_offered"),
        ({"size": 18}, "size_not_offered"),
        ({"rated": True}, "rated_clock_not_offered"),
        ({"clock": {"main": 61, "byoyomi": 30, "reserves": 0}}, "free_clock_not_offered"),
        ({"clock": {"main": 0, "byoyomi": 30, "reserves": 11}}, "free_clock_not_offered"),
        ({"stones": 10}, "stones_not_offered"),
        ({"stones": 10**30}, "stones_not_offered"),
        ({"stones": 0, "komi": 0}, "even_komi_fixed"),
        ({"stones": 2, "komi": 0.5}, "komi_not_offered"),
        ({"game": "chess"}, "unknown_game"),
        ({"clock": "blitz"}, "invalid_request"),
        ({"handicap": 3}, "invalid_request"),
        ({"stones": 2.5}, "invalid_request"),
    ],
)
def test_forbidden_terms_are_refused_and_leave_no_challenge(club, terms, code):
    challenger = club.member(2000)
    assert refused(challenger.challenge(club.member(2000), **terms)) == (422, code)
    assert challenger.get("/challenges") == []


def test_a_refusal_carries_its_clause_in_the_caller_s_language(club):
    challenger = club.member(3350)
    challenger.http.headers["Accept-Language"] = "ja,en;q=0.5"
    error = challenger.challenge(club.member(2000), **EVEN).json()["error"]
    assert (error["code"], error["clause"]) == ("gap_too_wide", {"book": "ishioto", "name": "rated-limit"})
    assert "点数の差が1350点あります" in error["message"]


def test_the_gap_is_tested_again_on_acceptance(club):
    strong, weak, other = club.member(3349), club.member(2000), club.member(2000)
    waiting = strong.challenge(weak, **EVEN)
    Game(weak, other, **EVEN).play("Q16", "D4").do(weak, "resign")
    assert refused(weak.accept(waiting)) == (422, "gap_too_wide")


def test_a_member_plays_one_rated_game_at_a_time(club):
    busy, first, second = club.member(2000), club.member(2000), club.member(2000)
    waiting = second.challenge(busy, **EVEN)
    game = Game(busy, first, **EVEN)
    assert refused(busy.accept(waiting)) == (409, "rated_game_in_progress")
    assert Game(busy, second).started["phase"] == "playing"
    game.do(first, "resign")
    assert busy.accept(waiting).status_code == 200


def test_a_rated_game_needs_two_declared_ranks(club):
    assert refused(club.member(2000).challenge(club.member(), **EVEN)) == (422, "rank_not_declared")


def test_only_the_challenged_member_may_accept(club):
    challenger, rival, stranger = club.member(), club.member(), club.member()
    challenge = challenger.challenge(rival)
    assert stranger.get("/challenges") == []
    assert refused(stranger.accept(challenge)) == (403, "not_your_challenge")
    assert refused(stranger.http.delete(f"/challenges/{challenge.json()['id']}")) == (
        403,
        "not_your_challenge",
    )
    assert refused(challenger.accept(challenge)) == (422, "own_challenge")
    assert rival.accept(challenge).status_code == 200
    assert refused(rival.accept(challenge)) == (404, "no_such_challenge")


def test_a_declined_challenge_is_gone(club):
    challenger, rival = club.member(), club.member()
    challenge = challenger.challenge(rival)
    assert [each["challenger"] for each in rival.get("/challenges")] == [challenger.name]
    assert rival.http.delete(f"/challenges/{challenge.json()['id']}").status_code == 204
    assert challenger.get("/challenges") == []


def test_an_open_challenge_has_one_taker_however_many_race_for_it(club):
    challenge = club.member().challenge(None)
    takers = [club.member() for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda taker: taker.accept(challenge).status_code, takers))
    assert statuses == [200] + [404] * 7


def test_a_timed_challenge_lapses_after_a_day_and_one_with_no_clock_stands(club):
    challenger, rival = club.member(), club.member()
    timed, slow = challenger.challenge(rival, clock="hayago"), challenger.challenge(rival)
    club.change(lambda: Challenge.objects.update(created_at=timezone.now() - timedelta(hours=25)))
    assert refused(rival.accept(timed)) == (404, "no_such_challenge")
    assert rival.accept(slow).status_code == 200
