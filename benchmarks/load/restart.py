"""The time from a kill until the server answers again, and until every player is back at the board."""

from time import perf_counter

from benchmarks.load import report
from benchmarks.load.playing import Game, cut, play, seated
from benchmarks.load.scripts import mixed
from benchmarks.load.servers import new_club
from benchmarks.load.sockets import API, PAGE, Client, close_all, open_all

LIVE_GAMES = 1000
MOVES = 60


async def measure(options):
    with new_club(options, mixed(options.scaled(LIVE_GAMES))) as (kiin, club), kiin:
        games = [Game(API, cut(table, MOVES)) for table in club.tables]
        async with seated(kiin, games):
            before = kiin.kibibytes()
            await play(games)
            grown = (kiin.kibibytes() - before) / len(games) / options.workers
            kiin.kill()
        began = perf_counter()
        kiin.start()
        ready = perf_counter() - began
        pages = [Client(PAGE, table.game_id, person) for table in club.tables for person in table.players]
        await open_all(kiin.port, pages)
        back = perf_counter() - began
        close_all(pages)
    report.row(f"Memory in each process for a live game's first {MOVES} moves", f"{grown:.0f} KiB")
    report.row(
        f"Restart after a kill, with {len(games):,} games at move {MOVES}",
        f"ready in {ready:.1f} s, every page back in {back:.1f} s",
    )
