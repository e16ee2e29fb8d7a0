"""Time `kiin rating` against a Python process that only reads the same sheet, and against a tenth of it.

Usage: python benchmarks/rating_sheet.py [RESULTS]
"""

import csv
import random
import resource
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

from kiin.games.protocol import BLACK, WHITE
from kiin.rulebooks.ishioto.edition import FIRST_EDITION as BOOK
from kiin.rulebooks.ishioto.handicap import handicap_value, table_handicap
from kiin.rulebooks.ishioto.ranks import declarable_ranks
from kiin.rulebooks.ishioto.rating import gain

MEMBERS = 2_000
DAYS = 3_650
MOST_TIMES_BARE = 5
MOST_TIMES_TENTH = 12

BARE_READ = """
import csv, datetime, sys
with open(sys.argv[1], encoding="utf-8", newline="") as sheet:
    rows = csv.reader(sheet)
    next(rows)
    for day, black, white, stones, komi, winner in rows:
        datetime.date.fromisoformat(day), int(stones), float(komi)
"""


def write_sheets(folder: Path, games: int) -> tuple[Path, Path]:
    """Ten years of a made-up club that plays at the table's handicaps."""
    chance = random.Random(1)
    given_names = [first + second for first in "一正和幸博直久文光良" for second in "郎夫子美男江雄代之枝"]
    families = [first + second for first in "山川石松高" for second in "田本井野"]
    names = [family + given for family in families for given in given_names]
    starts = declarable_ranks(BOOK)
    ranks = chance.choices(list(starts), k=MEMBERS)
    ratings = [starts[rank] for rank in ranks]

    rows = []
    while len(rows) < games:
        black, white = sorted(chance.sample(range(MEMBERS), 2), key=ratings.__getitem__)
        gap = ratings[white] - ratings[black]
        if gap >= BOOK.rated_gap_limit:
            continue
        handicap = table_handicap(BOOK, gap)
        side, winner, loser = chance.choice([(BLACK, black, white), (WHITE, white, black)])
        points = gain(BOOK, ratings[black], ratings[white], handicap_value(BOOK, handicap), side)
        ratings[winner] += points
        ratings[loser] -= points
        day = date(2016, 4, 1) + timedelta(days=len(rows) * DAYS // games)
        rows.append((day, names[black], names[white], *handicap, names[winner]))

    members, results = folder / "members.csv", folder / f"results-{games}.csv"
    with members.open("w", encoding="utf-8", newline="") as sheet:
        csv.writer(sheet).writerows([("name", "rank"), *zip(names, ranks, strict=True)])
    with results.open("w", encoding="utf-8", newline="") as sheet:
        csv.writer(sheet).writerows([("date", "black", "white", "stones", "komi", "winner"), *rows])
    return members, results


def cpu_seconds(*arguments: str | Path) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def seconds(*arguments: str | Path) -> float:
    """A whole process's CPU time, the best of three."""
    return min(cpu_seconds(*arguments) for _ in range(3))


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    with tempfile.TemporaryDirectory() as folder:
        members, few = write_sheets(Path(folder), games // 10)
        _, many = write_sheets(Path(folder), games)
        tenth = seconds("-m", "kiin", "rating", members, few, "--json")
        whole = seconds("-m", "kiin", "rating", members, many, "--json")
        bare = seconds("-c", BARE_READ, many)
    print(f"kiin rating, {MEMBERS:,} members and {games:,} results: {whole:.2f} s")
    print(f"{whole / bare:.1f} times a bare read with csv, {bare:.2f} s (target: {MOST_TIMES_BARE})")
    print(f"{whole / tenth:.1f} times a tenth of the results, {tenth:.2f} s (target: {MOST_TIMES_TENTH})")


if __name__ == "__main__":
    main()
