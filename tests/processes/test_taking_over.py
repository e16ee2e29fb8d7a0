import os
import signal

import httpx

from tests.support.limits import connected, status_from
from tests.support.postgres import needs_postgresql
from tests.support.processes import children_of
from tests.support.program import WALLS, Game
from tests.support.server import eventually

pytestmark = needs_postgresql


def test_a_dead_host_costs_its_players_no_time_and_the_next_does_its_chores(hosts):
    east, west = hosts.start(), hosts.start()
    game = Game(hosts.member(east), hosts.member(west), clock={"byoyomi": 30})
    game.black.live(game.id)
    white = game.white.live(game.id)
    game.play("Q16", "D4")
    east.kill()
    west.pass_time(60)
    white.until("interrupted")
    black = hosts.again(game.black, west)
    now = black.get(f"/games/{game.id}")
    assert (now["phase"], now["away"]) == ("playing", ["black"])
    assert now["clocks"]["black"]["to_move"] > 25

    counted = Game(black, hosts.member(west), size=9).play(*WALLS)
    assert eventually(lambda: counted.now["dead"]) == ["G7"]
    west.kill()


def test_a_killed_worker_is_replaced_and_none_outlives_its_supervisor(hosts):
    server = hosts.start("--workers", 2)
    first = children_of(server.process.pid)
    assert len(first) == 2
    os.kill(killed := first.pop(), signal.SIGKILL)
    eventually(lambda: len(set(children_of(server.process.pid)) - {killed}) == 2)
    assert Game(hosts.member(server), hosts.member(server)).play("Q16").now["moves"] == ["Q16"]
    server.kill()

    def is_closed():
        try:
            httpx.get(f"{server.url}/healthz", trust_env=False)
        except httpx.TransportError as error:
            return isinstance(error, httpx.ConnectError)

    eventually(is_closed)


def test_a_supervisor_that_is_stopping_takes_no_new_connection(hosts):
    server = hosts.start("--workers", 2)

    def is_refused():
        try:
            connected(server.port).close()
        except ConnectionError as error:
            return isinstance(error, ConnectionRefusedError)

    with connected(server.port) as under_way:
        under_way.sendall(
            b"POST /api/challenges HTTP/1.1\r\nHost: localhost\r\n"
            b"Expect: 100-continue\r\nContent-Length: 2\r\n\r\n"
        )
        assert status_from(under_way) == 100
        server.process.terminate()
        eventually(is_refused)
        under_way.sendall(b"{}")
        assert status_from(under_way) == 401
    assert server.process.wait(20) == 0


def test_more_workers_than_the_database_has_room_for_are_refused_with_the_remedy(hosts):
    done = hosts.kiin("serve", "--port", 0, "--workers", 256, check=False)
    assert (done.returncode, "Raise its max_connections by" in done.stderr) == (1, True)
