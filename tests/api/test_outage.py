import os
import random
import socket
import sys
import threading
import time

import httpx
import pytest

from kiin.games.go.position import GoPosition
from tests.support.postgres import sqlite_only
from tests.support.program import WALLS, Game, Program
from tests.support.server import Server, eventually, kiin

pytestmark = pytest.mark.thorough


@pytest.fixture
def start(tmp_path):
    """Starts the same club again and again, with two members."""
    (tmp_path / "members.csv").write_text("name,go_rank\nann,1級\nben,1級\n", encoding="utf-8")
    data = ("--data", tmp_path / "club")
    kiin("member", "import", tmp_path / "members.csv", *data)
    tokens = kiin("member", "token", "ann", "ben", *data).stdout.split()
    server = Server(*data, shift=tmp_path / "shift")
    players = [Program(server.url, name, token) for name, token in zip(("ann", "ben"), tokens, strict=True)]
    servers = [server]

    def again(**options):
        servers.append(Server(*data, shift=tmp_path / "shift", port=server.port, **options))
        return servers[-1]

    yield server, players, again
    for player in players:
        player.close()
    for each in servers:
        each.__exit__()


def play_until_cut_off(game, acknowledged):
    chance, position = random.Random(game.id), GoPosition.start()
    try:
        while len(acknowledged) < 300:
            move = chance.choice(position.legal_moves()[:-1])
            game.do(getattr(game, position.turn), "move", move=move, ply=len(acknowledged))
            acknowledged.append(move)
            position = position.play(move)
    except httpx.TransportError:
        pass


def test_every_acknowledged_move_survives_kill_9(start):
    server, players, again = start
    played = {Game(*players): [] for _ in range(6)}
    threads = [threading.Thread(target=play_until_cut_off, args=each) for each in played.items()]
    for thread in threads:
        thread.start()
    eventually(lambda: all(len(moves) > 20 for moves in played.values()))
    server.kill()
    for thread in threads:
        thread.join()
    again()
    for game, acknowledged in played.items():
        stored = game.now["moves"]
        assert stored[: len(acknowledged)] == acknowledged
        assert len(stored) <= len(acknowledged) + 1
        assert game.play("pass").now["moves"] == [*stored, "pass"]


def test_an_outage_costs_no_time_and_gives_no_claim(start):
    server, (ann, ben), again = start
    by_http = Game(ann, ben, clock="hayago").play("Q16", "D4")
    by_socket = Game(ann, ben, clock="hayago").play("Q16", "D4")
    ann.live(by_socket.id), ben.live(by_socket.id)
    server.pass_time(100)
    time.sleep(1.5)  # for a heartbeat
    server.kill()
    server.pass_time(86_400)
    server = again()

    for game in (by_http, by_socket):
        assert game.now["phase"] == "playing"
        assert 515 < game.now["clocks"]["black"]["to_move"] <= 530
    assert by_socket.now["away"] == ["black", "white"]
    ben.live(by_socket.id)
    assert ben.act(by_socket.id, "claim").status_code == 409
    assert ann.live(by_socket.id).first["clocks"]["black"]["running"]

    server.pass_time(600)
    assert eventually(lambda: by_http.now["winner"]) == "white"


def test_the_clocks_stand_while_a_starting_server_waits_for_its_mailbox(start):
    server, players, again = start
    game = Game(*players, game="shogi", clock={"byoyomi": 4}).play("7g7f")
    server.kill()
    with socket.create_server(("127.0.0.1", 0)) as silent:
        mailbox = f"imaps://club%40example.org:made-up@127.0.0.1:{silent.getsockname()[1]}"
        again(env=os.environ | {"KIIN_MAILBOX_URL": mailbox})
        assert game.play("3c3d").now["phase"] == "playing"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
@sqlite_only
def test_the_clocks_stand_still_while_the_disk_refuses_writes(start):
    import resource

    server, players, _ = start
    server.may_log_faults = True
    game = Game(*players, clock={"byoyomi": 30}).play("Q16", "D4")
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    assert game.black.act(game.id, "move", move="Q4", ply=2).status_code == 503
    assert httpx.get(f"{server.url}/healthz", trust_env=False).status_code == 503

    def left():
        time.sleep(0.2)
        return game.now["clocks"]["black"]["to_move"]

    eventually(lambda: left() == left())
    stopped = left()
    time.sleep(2)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
    assert eventually(lambda: stopped - left()) < 1.5
    assert httpx.get(f"{server.url}/healthz", trust_env=False).status_code == 200
    assert game.play("Q4").now["phase"] == "playing"


def test_a_count_cut_off_by_a_crash_gets_its_proposal_after_the_restart(start):
    server, players, again = start
    game = Game(*players, size=9).play(*WALLS)
    server.kill()
    again()
    assert eventually(lambda: game.now["dead"]) == ["G7"]
