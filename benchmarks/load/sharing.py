"""What more processes do not divide: each follows the whole log, and all commits take one lock."""

import asyncio
import statistics
import threading
import time

from benchmarks.load import report
from benchmarks.load.playing import Game, play, seated
from benchmarks.load.scripts import mixed
from benchmarks.load.servers import Kiin, new_club
from benchmarks.load.sockets import API

AT_ONCE = 300
_SECONDS_BETWEEN_LOOKS = 0.005
_IS_LOCKED = """SELECT EXISTS (SELECT FROM pg_locks JOIN pg_database ON database = pg_database.oid
    WHERE datname = %s AND locktype = 'advisory' AND mode = 'ExclusiveLock' AND granted)"""


async def measure(options):
    """A further server of the same club has no sockets, so all that it spends goes on following."""
    if not options.postgresql:
        return
    with new_club(options, mixed(options.scaled(AT_ONCE))) as (kiin, club), kiin:
        games, is_over = [Game(API, table) for table in club.tables], threading.Event()
        with Kiin(kiin.folder, 1, None) as follower:
            async with seated(kiin, games):
                locked = asyncio.create_task(asyncio.to_thread(_share_locked, *kiin.postgresql, is_over))
                began, used = time.perf_counter(), follower.cpu_seconds()[0]
                try:
                    moves = len(await play(games))
                finally:
                    is_over.set()
                seconds, used = time.perf_counter() - began, follower.cpu_seconds()[0] - used
    report.row("CPU to follow a move made on another process", f"{used / moves * 1e6:.0f} µs")
    report.row(
        f"The write lock, held for a move, at {moves / seconds:,.0f} moves a second",
        f"{await locked * seconds / moves * 1e6:.0f} µs",
    )


def _share_locked(connection, database, is_over):
    looks = []
    while not is_over.wait(_SECONDS_BETWEEN_LOOKS):
        looks += connection.execute(_IS_LOCKED, [database]).fetchone()
    return statistics.fmean(looks)
