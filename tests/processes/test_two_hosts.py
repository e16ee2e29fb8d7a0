import re
from contextlib import closing
from types import SimpleNamespace

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from kiin.services.limits import table
from tests.api.test_connections import page_socket
from tests.support.limits import wait_of
from tests.support.postgres import needs_postgresql
from tests.support.program import Game
from tests.support.server import eventually
from tests.support.visitor import words

pytestmark = needs_postgresql


@pytest.fixture(scope="module")
def east(hosts):
    return hosts.start()


@pytest.fixture(scope="module")
def west(hosts, east):
    return hosts.start()


@pytest.fixture(scope="module")
def administrator(hosts, east, west):
    """Signed in on one host, and browsing on both with the same cookies."""
    on_west, on_east = hosts.founder(west), hosts.visitor(east)
    on_east.http.cookies = on_west.http.cookies
    return on_east, on_west


@pytest.fixture
def game(hosts, east, west):
    return Game(hosts.member(east), hosts.member(west), clock="hayago")


def take_turns(game, points):
    sockets = game.black.live(game.id), game.white.live(game.id)
    for ply, point in enumerate(points):
        sockets[ply % 2].send("move", move=point, ply=ply)
        assert [each.until("move")["move"] for each in sockets] == [point, point]
    return sockets


def test_players_on_two_hosts_see_each_other_s_moves(game):
    take_turns(game, ["Q16", "D4", "Q4", "D16"])


def test_a_lost_notification_only_delays_a_move(hosts, game):
    with psycopg.connect(hosts.database, autocommit=True) as database:
        ears = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"
        black, white = take_turns(game, ["Q16", "D4"])
        assert len(database.execute(f"SELECT pg_terminate_backend(pid, 5000) {ears}").fetchall()) == 2
        black.send("move", move="Q4", ply=2)
        assert white.until("move")["move"] == "Q4"
        eventually(lambda: len(database.execute(f"SELECT pid {ears}").fetchall()) == 2)


def test_a_player_has_left_only_when_no_host_has_a_socket_of_theirs(hosts, game, west):
    black, white = take_turns(game, ["Q16", "D4"])
    second = hosts.again(game.black, west).live(game.id)
    black.close()
    seats = f"SELECT 1 FROM kiin_presence WHERE game = {game.id}"
    eventually(lambda: len(hosts.ask(seats)) == 2)
    assert game.now["away"] == []
    second.close()
    assert white.until("left")["side"] == "black"


def test_a_member_online_on_one_host_is_listed_on_the_other(game, administrator):
    game.white.live(game.id)
    eventually(lambda: game.white.name in administrator[0].read("/").partition("Online")[2])


def test_a_deadline_that_both_hosts_watch_fires_once(hosts, east, west):
    game = Game(hosts.member(east), hosts.member(west), clock={"byoyomi": 30})
    sockets = take_turns(game, ["Q16", "D4"])
    east.pass_time(31)
    assert [each.until("finished")["winner"] for each in sockets] == ["white", "white"]
    endings = f"SELECT 1 FROM kiin_logentry WHERE game_id = {game.id} AND event LIKE '%\"finished\"%'"
    assert len(hosts.ask(endings)) == 1


def test_a_silent_player_who_reloads_onto_another_host_after_the_deadline_has_not_lost(
    hosts, east, west, administrator
):
    [token] = hosts.kiin("member", "token", "Made Up").stdout.split()
    player = hosts.again(SimpleNamespace(name="Made Up", token=token), east)
    game = Game(player, hosts.member(east), clock={"byoyomi": 30}).play("Q16", "D4")
    with closing(page_socket(east, administrator[0], game)):
        east.pass_time(31)
        eventually(lambda: hosts.ask("SELECT 1 FROM kiin_process WHERE silent_pages <> '[]'"))
        with closing(page_socket(west, administrator[0], game)):
            assert (game.now["phase"], game.now["away"]) == ("playing", [])
            assert game.now["clocks"]["black"]["to_move"] > 15
            game.play("Q4")
            game.do(player, "resign")


def test_a_change_of_roles_on_one_host_closes_sockets_on_the_other(game, administrator):
    socket = game.white.live(game.id)
    administrator[0].post(f"/office/members/{game.white.id}", roles=["secretary"]).raise_for_status()
    with pytest.raises(ConnectionClosed):
        socket.until("never")


def test_a_new_name_reaches_the_games_that_another_host_keeps_in_memory(game, administrator):
    take_turns(game, ["Q16", "D4"])
    administrator[1].post(f"/office/members/{game.black.id}/rename", name="架空改").raise_for_status()
    eventually(lambda: game.now["black"] == "架空改")


def test_a_sheet_previewed_on_one_host_is_confirmed_on_the_other(game, administrator):
    on_east, on_west = administrator
    sheet = {"sheet": ("members.csv", "name,go_rank\n架空新人,3級\n".encode())}
    preview = on_east.post("/sheets/members", files=sheet)
    shown = re.search(r'name="shown" value="([^"]*)"', preview.text)[1]
    assert "added: 1" in words(on_west.post("/sheets/members/confirm", shown=shown))
    assert game.black.get("/members/架空新人")["go"]["rank"] == "3級"


def test_each_letter_is_sent_once_whichever_host_caused_it(hosts, east, west):
    before = len(list(hosts.mail.glob("*.eml")))
    Game(hosts.member(east), hosts.member(west), game="shogi").play("7g7f", "3c3d")
    eventually(lambda: not hosts.ask("SELECT 1 FROM kiin_letter WHERE delivery = 'waiting'"))
    assert len(list(hosts.mail.glob("*.eml"))) == len(hosts.ask("SELECT 1 FROM kiin_letter")) > before


def test_a_rate_that_is_spent_on_one_host_is_refused_on_the_other(administrator):
    on_east, on_west = administrator
    assert {on_east.get("/people/data.zip").status_code for _ in range(table.ARCHIVES.most)} == {200}
    assert wait_of(on_west.get("/people/data.zip"))
