"""Uploading records to a running club, and how long the moves of a game wait meanwhile.

Usage: python -m benchmarks.library [RECORDS]

The records are seeded random games of Go, of 200 moves each, in zips of 1,000.
"""

import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from kiin.games.go.position import GoPosition
from kiin.games.protocol import IllegalMove
from kiin.site.club import open_club
from tests.support.library import sgf, upload, zipped
from tests.support.program import Game

IN_A_ZIP = 1000


def random_game(chance, length=200):
    position, moves = GoPosition.start(), []
    points = list(position.grid.points)
    while len(moves) < length:
        try:
            position = position.play(move := chance.choice(points))
        except IllegalMove:
            continue
        moves.append(move)
    return moves


def record(number):
    chance = random.Random(number)
    black, white = (f"架空{chance.randrange(300):03}" for _ in "BW")
    day, result = f"{chance.randint(1970, 2020)}-05-05", chance.choice(["B+R", "W+R"])
    return sgf(random_game(chance), PB=black, PW=white, DT=day, EV=f"架空杯{number % 50:02}", RE=result)


def milliseconds(action, *arguments, **options):
    began = time.perf_counter()
    action(*arguments, **options).raise_for_status()
    return 1000 * (time.perf_counter() - began)


def report_moves(label, club, goes_on):
    players, waits = (club.member(), club.member()), []
    while goes_on(waits):
        game = Game(*players)
        for ply, move in enumerate(random_game(random.Random(0), 100)):
            waits.append(milliseconds(players[ply % 2].act, game.id, "move", move=move, ply=ply))
            time.sleep(0.03)
    middle, high = statistics.median(waits), statistics.quantiles(waits, n=100)[98]
    print(
        f"A move {label}: median {middle:.0f} ms, 99% {high:.0f} ms, longest {max(waits):.0f} ms", flush=True
    )


def measure(club, count):
    visitor = club.visitor(club.member())
    zips = [
        zipped({f"{number}.sgf": record(number) for number in range(first, min(count, first + IN_A_ZIP))})
        for first in range(0, count, IN_A_ZIP)
    ]

    def send():
        began = time.perf_counter()
        added = sum(len(upload(visitor, {"records.zip": data})["added"]) for data in zips)
        print(f"Uploaded {added} records in {time.perf_counter() - began:.0f} s", flush=True)

    report_moves("before", club, lambda waits: not waits)
    with ThreadPoolExecutor(1) as pool:
        sending = pool.submit(send)
        report_moves("during the upload", club, lambda _: not sending.done())
        sending.result()
    sizes = {path.name: f"{path.stat().st_size >> 20} MB" for path in club.folder.glob("*.sqlite*")}
    print(sizes)


def main():
    with tempfile.TemporaryDirectory() as name, open_club(Path(name)):
        # Django is set up only once a club is open.
        from tests.support.club import Club

        with Club.serving(Path(name)) as club:
            measure(club, int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
            club.tidy()


if __name__ == "__main__":
    main()
