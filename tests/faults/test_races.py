"""A move against what else may end its game, on one process with SQLite and across two with PostgreSQL."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import time as time_of_day

import pytest

from tests.faults.journal import how_ended
from tests.support import postgres
from tests.support.league import League, found, made_up
from tests.support.program import Game, Program, refused
from tests.support.server import Server, eventually

pytestmark = pytest.mark.thorough


MATE_IN_ONE = {"game": "shogi", "sfen": "4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "clock": {"byoyomi": 600}}
MATE = "G*5b"
# How much later than its rival the move is sent, in seconds.
LAGS = (-0.02, -0.005, -0.001, 0, 0, 0.001, 0.005, 0.02)


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    """A league whose `players` come by one process, and are `rivals` by the other if there are two."""
    folder = tmp_path_factory.mktemp("races")
    founded = found(folder, made_up(4))
    env = postgres.environment(["--data", founded.folder], os.environ | {"KIIN_RATE_LIMITS": "off"})
    with League(founded, folder, env=env) as league:
        url = league.url
        if postgres.SERVER:
            url = league.enter_context(
                Server("--data", folder / "other", shift=folder / "shift", env=env)
            ).url
        league.rivals = {
            name: league.enter_context(closing(Program(url, name, token)))
            for name, token in founded.tokens.items()
        }
        yield league


def seated(hall, **terms):
    first, second = made_up(2)
    game = Game(hall.players[first], hall.rivals[second], **terms)
    game.sockets = [game.black.live(game.id), game.white.live(game.id)]
    return game


def later(seconds, player, *action, **fields):
    time.sleep(max(0, seconds))
    return player.act(*action, **fields)


def told(live, seq):
    """The moves and the results that stand, from a socket's events up to `seq`."""
    moves, results, reached = [], [], 0
    while reached < seq:
        event = live.next()
        reached = event["seq"]
        if event["type"] == "move":
            moves.append(event["move"])
        elif event["type"] == "finished":
            results.append((event["winner"], how_ended(event["result"])))
        elif event["type"] == "reopened":
            results.pop()
    return moves, results


def outcome(players, game_id, sockets):
    """The moves, the winner and the ending, once both players have been told that they are these alone."""
    game = eventually(lambda: (seen := players[0].get(f"/games/{game_id}"))["result"] and seen)
    result = game["winner"], how_ended(game["result"])
    assert players[1].get(f"/games/{game_id}") == game
    assert [told(live, game["seq"]) for live in sockets] == [(game["moves"], [result])] * 2
    return game["moves"], *result


def outcome_of(game):
    return outcome((game.black, game.white), game.id, game.sockets)


def race_the_mate(games, rival_action, ending):
    for game, lag in zip(games, LAGS, strict=True):
        with ThreadPoolExecutor(2) as pool:
            move = pool.submit(later, lag, game.black, game.id, "move", move=MATE, ply=0)
            rival = pool.submit(later, -lag, game.white, game.id, rival_action)
        if move.result().is_success:
            assert refused(rival.result()) == (409, "game_over")
            assert outcome_of(game) == ([MATE], "black", "checkmated")
        else:
            assert (refused(move.result()), rival.result().status_code) == ((409, "game_over"), 200)
            assert outcome_of(game) == ([], *ending)


def test_a_move_or_the_timeout_counts_and_never_both(hall):
    def race(lag):
        game = seated(hall, **MATE_IN_ONE | {"clock": {"byoyomi": 2}})
        left = game.now["clocks"]["black"]["to_move"]
        return game, later(left + lag, game.black, game.id, "move", move=MATE, ply=0)

    lags = (-0.5, -0.1, -0.03, -0.01, 0, 0.02, 0.05, 0.1, 0.15, 0.5)
    with ThreadPoolExecutor(len(lags)) as pool:
        for game, answer in pool.map(race, lags):
            if answer.is_success:
                assert outcome_of(game) == ([MATE], "black", "checkmated")
            else:
                assert refused(answer)[1] in ("time_is_up", "game_over")
                assert outcome_of(game) == ([], "white", "time")


def test_a_mate_or_a_resignation_counts_and_never_both(hall):
    race_the_mate([seated(hall, **MATE_IN_ONE) for _ in LAGS], "resign", ("black", "resignation"))


def test_a_mate_or_a_claim_counts_and_never_both(hall):
    games = [seated(hall, **MATE_IN_ONE) for _ in LAGS]
    for game in games:
        game.sockets[0].close()
        game.sockets[1].until("left")
    hall.go_to(0, 3, 1, time_of_day(12, 30))
    for game in games:
        # The right to claim outlasts a late return.
        game.sockets[0] = game.black.live(game.id)
    race_the_mate(games, "claim", ("white", "absence"))


def test_a_move_counts_exactly_when_it_beat_the_leg_s_deadline(hall):
    hall.open(1, "A", list(hall.players))
    hall.issue(1)
    hall.go_to(0, 7, 1)
    games = {
        game_id: (hall.rivals[black], hall.players[white])
        for (black, white), game_id in hall.games(1, 1).items()
    }
    sockets = {game_id: [player.live(game_id) for player in players] for game_id, players in games.items()}
    hall.go_to(0, 12, 31, time_of_day(23, 59, 59, 700_000))
    with ThreadPoolExecutor(len(games)) as pool:
        answers = {
            game_id: pool.submit(later, delay, games[game_id][0], game_id, "move", move="7g7f", ply=0)
            for game_id, delay in zip(games, (0, 0.25, 0.28, 0.3, 0.4, 0.5), strict=True)
        }
    assert not any(answer.result().is_success for answer in list(answers.values())[-2:])
    for game_id, answer in answers.items():
        is_in_time = answer.result().is_success
        assert is_in_time or refused(answer.result()) == (409, "past_the_deadline")
        moves, winner, _ = outcome(games[game_id], game_id, sockets[game_id])
        assert (moves, winner) == (["7g7f"] if is_in_time else [], None)
