"""From move to opponent with many live games, while pages are read and a sheet is imported."""

import asyncio
import subprocess
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from time import perf_counter

from benchmarks.load import browsing, report
from benchmarks.load.playing import Game, cut, play, seated
from benchmarks.load.scripts import mixed
from benchmarks.load.servers import KIIN, SPAWN, new_club, relay
from benchmarks.load.sockets import PAGE
from benchmarks.speed.sheets import write_go_sheets

LIVE_GAMES = 1000
SECONDS_A_MOVE = 2
MOVES = 15
RELAY_MOVES = 5
RESULTS = 100_000


async def measure(options):
    count, results = options.scaled(LIVE_GAMES), options.scaled(RESULTS)
    with new_club(options, mixed(count), onlookers=1) as (kiin, club), ProcessPoolExecutor(2, SPAWN) as apart:
        members, sheet = write_go_sheets(kiin.folder, results)
        subprocess.run(
            [*KIIN, "import", "members", members, "--data", kiin.folder], check=True, capture_output=True
        )
        with relay() as bare:
            games = _paced(club.tables, RELAY_MOVES)
            async with seated(bare, games):
                relay_waits = await play(games)
        with kiin:
            games, game_ids = _paced(club.tables, MOVES), [table.game_id for table in club.tables]
            async with seated(kiin, games):
                began, used = perf_counter(), sum(kiin.cpu_seconds())
                reading = apart.submit(
                    browsing.read_pages, kiin.address, *club.onlookers, game_ids, MOVES * SECONDS_A_MOVE
                )
                importing = apart.submit(browsing.import_results, kiin.address, club.officer, sheet)
                waits = await play(games)
                cores = (sum(kiin.cpu_seconds()) - used) / (perf_counter() - began)
                pages, seconds = await asyncio.gather(*map(asyncio.wrap_future, (reading, importing)))
    beside = (
        f"{pages} pages and an import of {results:,} results in {seconds:.0f} s; {cores:.2f} cores in all"
    )
    report.latency_row(f"Move to opponent: {count:,} games, beside {beside}", waits, relay_waits)


def _paced(tables, moves):
    """The games' turns are spread evenly."""
    lags = (number / len(tables) for number in range(len(tables)))
    return [Game(PAGE, cut(table, moves), partial(_due, next(lags))) for table in tables]


def _due(lag, ply):
    return (ply + lag) * SECONDS_A_MOVE
