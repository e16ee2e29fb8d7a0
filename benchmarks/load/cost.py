"""Moves for each second of server CPU, with every player answering at once."""

import httpx

from benchmarks.load import report
from benchmarks.load.playing import Game, play, seated
from benchmarks.load.scripts import GAMES, public, scripts
from benchmarks.load.servers import new_club, relay
from benchmarks.load.sockets import API, PAGE

AT_ONCE = 200
LEAST_SHARE = 0.25


async def measure(options):
    count = options.scaled(AT_ONCE)
    games = [(game, moves) for game in GAMES for moves in 2 * scripts(game, count)]
    with new_club(options, games) as (kiin, club), kiin, relay() as bare:
        waiting = iter(club.tables)
        for game in GAMES:
            real = len(public(game)[:count])
            for socket, route in ("API", API), ("page", PAGE):
                tables = [next(waiting) for _ in range(count)]
                least, _ = await _cpu_for_a_move(bare, route, tables)
                own, database = await _cpu_for_a_move(kiin, route, tables)
                _check_stored(kiin, tables[-1])
                parts = f"{own * 1e6:.0f} µs" + (f" + PostgreSQL's {database * 1e6:.0f}" if database else "")
                share = least / (own + database)
                report.row(
                    f"Moves a CPU second: {game}, {socket} socket, {real} of {count} games real",
                    f"{1 / (own + database):,.0f} ({parts}): {share:.0%}",
                    f"{1 / least:,.0f}",
                    f"{LEAST_SHARE:.0%}",
                    share >= LEAST_SHARE,
                )


async def _cpu_for_a_move(server, route, tables):
    games = [Game(route, table) for table in tables]
    async with seated(server, games):
        before = server.cpu_seconds()
        moves = len(await play(games))
        return [(after - was) / moves for was, after in zip(before, server.cpu_seconds(), strict=True)]


def _check_stored(kiin, table):
    headers = {"Authorization": f"Bearer {table.players[0].token}"}
    stored = httpx.get(f"{kiin.address}/api/games/{table.game_id}", headers=headers, trust_env=False)
    assert stored.json()["moves"] == table.moves
