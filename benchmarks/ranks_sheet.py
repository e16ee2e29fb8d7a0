"""Time `kiin ranks` for 2,000 members, with 100,000 results and with ten times as many.

Usage: python benchmarks/ranks_sheet.py
"""

import random
import resource
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

from kiin.rulebooks.chushogi_ranks.scale import EVEN_GAME, RANKS, SEVERITY

MEMBERS = 2000
RUNS = 3


def write_sheets(folder: Path, games: int) -> tuple[Path, Path]:
    chance, handicaps = random.Random(1), [EVEN_GAME] * len(SEVERITY) + list(SEVERITY)
    names = [f"会員{number}" for number in range(MEMBERS)]
    members = ["name,rank", *(f"{name},{chance.choice(RANKS[:16])}" for name in names)]
    results = ["date,black,white,handicap,winner"]
    for number in range(games):
        day, pair = date(2016, 1, 1) + timedelta(days=number * 3650 // games), chance.sample(names, 2)
        results.append(",".join([str(day), *pair, chance.choice(handicaps), chance.choice(pair)]))
    paths = folder / "members.csv", folder / "results.csv"
    for path, rows in zip(paths, (members, results), strict=True):
        path.write_text("\n".join(rows), encoding="utf-8")
    return paths


def cpu_seconds(*arguments: str | Path) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, "-m", "kiin", "ranks", *arguments], check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for games in (100_000, 1_000_000):
            sheets = write_sheets(Path(folder), games)
            print(f"{games:,} results: {min(cpu_seconds(*sheets, '--json') for _ in range(RUNS)):.2f} s")


if __name__ == "__main__":
    main()
