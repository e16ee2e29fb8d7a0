"""Time `kiin league` on a full term of plan B, at the usual size and at ten and a hundred times it.

Usage: python benchmarks/league_sheet.py
"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from kiin.rulebooks.postal_league.legs import meetings

CLASS_SIZE = 9
RUNS = 3


def write_sheets(folder: Path, classes: int) -> tuple[Path, Path]:
    chance = random.Random(1)
    games = [game for leg in (1, 2, 3) for game in meetings(CLASS_SIZE, leg)]
    roster, results = ["class,seed,name,status,next"], ["leg,black,white,winner"]
    for number in range(1, classes + 1):
        names = {seed: f"会員{number}の{seed}" for seed in range(1, CLASS_SIZE + 1)}
        roster += [f"{number},{seed},{name},," for seed, name in names.items()]
        for leg, black, white in games:
            results.append(f"{leg},{names[black]},{names[white]},{names[chance.choice((black, white))]}")
    paths = folder / "roster.csv", folder / "results.csv"
    for path, rows in zip(paths, (roster, results), strict=True):
        path.write_text("\n".join(rows), encoding="utf-8")
    return paths


def least_seconds(*arguments: str | Path) -> float:
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        subprocess.run([sys.executable, "-m", "kiin", "league", *arguments], check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return min(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        papers = "--pdf", folder, "--club", "みどり将棋会", "--term", "3", "--year", "2025"
        for classes in (3, 30, 300):
            sheets = *write_sheets(Path(folder), classes), "--plan", "B"
            as_json, as_text, as_pdf = (least_seconds(*sheets, *each) for each in (["--json"], [], papers))
            times = f"JSON {as_json:.2f} s, text {as_text:.2f} s, PDFs {as_pdf:.1f} s"
            print(f"{classes * CLASS_SIZE:,} players: {times}")


if __name__ == "__main__":
    main()
