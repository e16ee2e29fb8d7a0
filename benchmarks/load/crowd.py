"""The players' latency in one game that many watch on its page, one of whom has stopped reading."""

import asyncio
import os
import socket
from concurrent.futures import ProcessPoolExecutor

import uvloop

from benchmarks.load import report
from benchmarks.load.playing import Game, cut, play, seated
from benchmarks.load.scripts import scripts
from benchmarks.load.servers import SPAWN, new_club, relay
from benchmarks.load.sockets import PAGE, Client, close_all, open_all

SPECTATORS = 1000
MOVES = 120
SECONDS_A_PAIR = 0.2


class Spectator(Client):
    def __init__(self, table, person):
        super().__init__(PAGE, table.game_id, person)
        # The relay passes on the last move, and Kiin sends the view after it.
        self._endings = b'"ply":%d}' % (len(table.moves) - 1), b'"ply":%d,' % len(table.moves)

    def hear(self, message):
        if any(ending in message for ending in self._endings) and not self.done.done():
            self.done.set_result(None)


class Stalled(Client):
    def prepare(self, raw):
        """With loopback's large segments, the kernel alone would hold the whole game for it."""
        raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)


async def measure(options):
    count = options.scaled(SPECTATORS)
    with new_club(options, [("go", max(scripts("go", 5), key=len))], onlookers=count) as (kiin, club):
        table = cut(club.tables[0], MOVES)
        waits = [await _watched(server, table, club.onlookers) for server in (kiin, relay())]
    report.latency_row(f"Move to opponent: {count:,} spectators, one stalled", *waits)


async def _watched(server, table, people):
    """White answers at once, while the spectators are still being told of Black's move."""
    game = Game(PAGE, table, lambda ply: ply // 2 * SECONDS_A_PAIR)
    with server, SPAWN.Manager() as manager, ProcessPoolExecutor(1, SPAWN) as apart:
        async with seated(server, [game]):
            all_in = manager.Event()
            watching = asyncio.wrap_future(apart.submit(watch, server.port, table, people, all_in))
            while not (all_in.is_set() or watching.done()):
                await asyncio.sleep(0.1)
            waits = await play([game])
            await watching
    return waits


def watch(port, table, people, all_in):
    """Returns once all but the stalled one have seen the last move."""

    async def run():
        stalled = Stalled(PAGE, table.game_id, people[0])
        others = [Spectator(table, person) for person in people[1:]]
        await open_all(port, [stalled, *others])
        stalled.transport.pause_reading()
        all_in.set()
        await asyncio.gather(*(spectator.done for spectator in others))
        # The server may have dropped it by now.
        stalled.close()
        close_all(others)

    # Real spectators do not read on the server's own cores.
    os.nice(19)
    uvloop.run(run())
