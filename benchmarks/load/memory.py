"""Resident memory, over all the server's processes: for an idle socket, and over a long run of games."""

import asyncio
from itertools import accumulate, cycle

from benchmarks.load import report
from benchmarks.load.playing import Game, play, seated
from benchmarks.load.scripts import mixed
from benchmarks.load.servers import new_club, relay
from benchmarks.load.sockets import API, CLUB, PAGE, Client, close_all, open_all

SOCKETS = 10_000
MOST_KIB = 40
SOAK_MOVES = 100_000
SOAK_ROUNDS = 10
MOST_GROWTH = 0.05


async def measure_idle(options):
    """A third each of the club's sockets, game pages and the API's, four to a member."""
    count = options.scaled(SOCKETS)
    with new_club(options, mixed(options.scaled(100)), onlookers=count // 4) as (kiin, club):
        own, least = [await _for_a_socket(server, club, count) for server in (kiin, relay())]
    measure = f"Memory for an idle socket, with {count:,} open"
    report.row(measure, f"{own:.1f} KiB", f"{least:.1f} KiB", f"{MOST_KIB} KiB", own <= MOST_KIB)


async def _for_a_socket(server, club, count):
    each = zip(range(count), cycle((CLUB, PAGE, API)), cycle(club.tables), cycle(club.onlookers))
    clients = [Client(route, table.game_id, person) for _, route, table, person in each]
    with server:
        # The first ones also pay for threads, connections to the database and code that is loaded late.
        first = count // 10
        await open_all(server.port, clients[:first])
        before = server.kibibytes()
        await open_all(server.port, clients[first:])
        grown = server.kibibytes() - before
        close_all(clients)
    return grown / (count - first)


async def measure_soak(options):
    """Rounds of whole games, half on each kind of socket. Memory is read after each round."""
    games = mixed(options.scaled(SOAK_MOVES) // 50)
    totals = accumulate(len(moves) for _, moves in games)
    games = games[: 1 + sum(total < options.scaled(SOAK_MOVES) for total in totals)]
    sizes, moves = [], 0
    with new_club(options, games) as (kiin, club), kiin:
        for first in range(SOAK_ROUNDS):
            batch = list(map(Game, cycle((API, PAGE)), club.tables[first::SOAK_ROUNDS]))
            async with seated(kiin, batch):
                moves += len(await play(batch))
                for game in batch:
                    game.players[0].send(b'{"type":"resign"}')
                await asyncio.sleep(0.2)
            sizes.append(kiin.kibibytes() / 1024)
    growth = sizes[-1] / sizes[SOAK_ROUNDS // 2 - 1] - 1
    report.row(
        f"Memory after each fifth of {moves:,} moves",
        f"{', '.join(f'{size:.0f}' for size in sizes[1::2])} MiB: {growth:+.1%} in the second half",
        goal=f"flat, taken as {MOST_GROWTH:.0%}",
        is_met=growth <= MOST_GROWTH,
    )
