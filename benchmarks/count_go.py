"""Accuracy and CPU time of `kiin count --ignore-marks`, beside GNU Go if it is installed.

Usage: python benchmarks/count_go.py RECORDS [--part held-out|tuning]

RECORDS has the folders `go-counted` and `go-positions`. Each program is started anew for each game.
"""

import argparse
import csv
import hashlib
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kiin.games.go.grid import COLUMN_LETTERS

KIIN = Path(sys.executable).with_name("kiin")
GNU_GO = shutil.which("gnugo", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
PARTS = ("held-out", "tuning")


class Case(NamedTuple):
    """The answer is Black's lead, or else the dead stones."""

    name: str
    sgf: bytes
    lead: float | None = None
    dead: frozenset[str] = frozenset()


class Answer(NamedTuple):
    lead: float | None
    dead: frozenset[str]
    seconds: float


def part_of(name: str) -> str:
    return PARTS[hashlib.sha256(name.encode()).digest()[0] % 3 != 0]


def lead_of(result: str | None) -> float | None:
    return None if result is None else {"B": 1, "W": -1, "0": 0}[result[0]] * float(result[2:] or 0)


def counted_games(records: Path) -> Iterator[Case]:
    folder = records / "go-counted"
    for row in csv.DictReader((folder / "MANIFEST.tsv").read_text("utf-8").splitlines(), delimiter="\t"):
        if row["marks_match_RE"] == "1":
            path = folder / row["file"]
            yield Case(path.name, path.read_bytes(), lead_of(row["RE"]))


def scoring_tests(records: Path) -> Iterator[Case]:
    folder = records / "go-positions" / "gnugo-scoring"
    for test in json.loads((folder / "expected.json").read_bytes()):
        if not test["stop_before_move"]:
            yield Case(test["file"], (folder / test["file"]).read_bytes(), lead_of(test["expected"]))


def autoscore_positions(records: Path) -> Iterator[Case]:
    for path in sorted((records / "go-positions" / "ogs-autoscore").glob("*.json")):
        test = json.loads(path.read_bytes())
        rows = [row.upper() for row in test["board"]]
        owners = test["correct_ownership"]
        dead = [
            [s + o in ("BW", "WB") for s, o in zip(*pair, strict=True)]
            for pair in zip(rows, owners, strict=True)
        ]
        yield from position_case(path.name, rows, dead)


def estimator_positions(records: Path) -> Iterator[Case]:
    for path in sorted((records / "go-positions" / "ogs-estimator").glob("*/*.game")):
        lines = [line.split() for line in path.read_text().splitlines() if line.strip() and line[0] != "#"]
        height, grids = int(lines[0][1]), lines[3:]
        rows = ["".join({"1": "B", "-1": "W"}.get(each, " ") for each in row) for row in grids[:height]]
        yield from position_case(path.name, rows, [[each == "1" for each in row] for row in grids[height:]])


def position_case(name: str, rows: list[str], dead: list[list[bool]]) -> Iterator[Case]:
    """Nothing for a board that is not square, which GNU Go cannot read."""
    size = len(rows)
    if len(rows[0]) != size:
        return
    stones = [(x, y, stone) for y, row in enumerate(rows) for x, stone in enumerate(row) if stone in "BW"]
    setup = ""
    for side in "BW":
        points = "".join(f"[{chr(97 + x)}{chr(97 + y)}]" for x, y, stone in stones if stone == side)
        setup += points and f"A{side}{points}"
    names = frozenset(f"{COLUMN_LETTERS[x]}{size - y}" for x, y, _ in stones if dead[y][x])
    yield Case(name, f"(;GM[1]FF[4]SZ[{size}]{setup})".encode(), dead=names)


def timed(*command: str | Path, text: str = "") -> tuple[str, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, input=text, capture_output=True, text=True, check=False).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def ask_kiin(path: Path, case: Case) -> Answer:
    output, seconds = timed(KIIN, "count", "--json", "--ignore-marks", path)
    line = json.loads(output.splitlines()[0])
    return Answer(lead_of(line["result"]), frozenset(line["dead"]), seconds)


def ask_gnu_go(path: Path, case: Case) -> Answer:
    question = "final_status_list dead" if case.lead is None else "final_score"
    output, seconds = timed(GNU_GO, "--mode", "gtp", "--japanese-rules", text=f"loadsgf {path}\n{question}\n")
    words = output.rpartition("=")[2].split()
    return Answer(None if case.lead is None else lead_of(words[0]), frozenset(words), seconds)


def report(title: str, cases: list[Case], answers: list[Answer]) -> None:
    pairs = list(zip(cases, answers, strict=True))
    missed = [c.name for c, a in pairs if (a.dead != c.dead if c.lead is None else a.lead != c.lead)]
    line = f"  {title:7} exact {len(cases) - len(missed)}/{len(cases)}"
    if cases[0].lead is not None:
        winners = sum(a.lead is not None and (a.lead > 0) == (c.lead > 0) for c, a in pairs)
        line += f", winner {winners}/{len(cases)}"
    line += f", CPU {sum(answer.seconds for answer in answers):.1f} s in all"
    if full_size := [a.seconds for c, a in pairs if b"SZ[19]" in c.sgf]:
        line += f", on 19×19 median {statistics.median(full_size):.3f} s and most {max(full_size):.2f} s"
    print(line + (f"\n          missed: {' '.join(missed)}" if missed else ""), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path)
    parser.add_argument("--part", choices=PARTS, default=PARTS[0])
    options = parser.parse_args()
    programs = {"Kiin": ask_kiin} | ({"GNU Go": ask_gnu_go} if GNU_GO else {})
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.sgf"
        for source in (counted_games, scoring_tests, estimator_positions, autoscore_positions):
            cases = [case for case in source(options.records) if part_of(case.name) == options.part]
            answers: dict[str, list[Answer]] = {title: [] for title in programs}
            # Taking turns gives both programs the same load on the machine.
            for case in cases:
                path.write_bytes(case.sgf)
                for title, ask in programs.items():
                    answers[title].append(ask(path, case))
            print(f"{source.__name__.replace('_', ' ').capitalize()}, {options.part}")
            for title in programs:
                report(title, cases, answers[title])


if __name__ == "__main__":
    main()
