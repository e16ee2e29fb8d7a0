"""What the benchmarks of whole processes share: their timing, and the rows that they give."""

import compileall
import resource
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import kiin

KIIN = (sys.executable, "-m", "kiin")
RUNS = 3

# As pip does. With PYTHONDONTWRITEBYTECODE set, a clone would be compiled at every start.
compileall.compile_dir(Path(kiin.__file__).parent, quiet=1)


class Row(NamedTuple):
    """The goal is met if `reference_seconds / seconds` is at least `goal`. Some work has none.

    Both times are None where the reference is not installed.
    """

    work: str
    seconds: float | None
    reference: str
    reference_seconds: float | None
    goal: float | None


class Timed(NamedTuple):
    seconds: float
    lines: list[bytes]


def timed(command: Iterable[str], folder: Path) -> Timed:
    """Its CPU time, with that of every process that it starts, and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(list(command), cwd=folder, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    # Status 1 with output is a game with an illegal move, as some public records have.
    if done.returncode and not (done.returncode == 1 and done.stdout):
        raise RuntimeError(done.stderr.decode(errors="replace")[-2000:])
    return Timed(
        after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout.splitlines()
    )


def in_turns(ours: list[str], theirs: list[str], folder: Path, runs: int) -> tuple[Timed, Timed]:
    """Each one's best run."""
    our_runs, their_runs = zip(
        *((timed(ours, folder), timed(theirs, folder)) for _ in range(runs)), strict=True
    )
    return min(our_runs), min(their_runs)


def has_node_package(folder: Path | None, name: str) -> bool:
    return folder is not None and (folder / "node_modules" / name).is_dir()


def print_rows(rows: Iterable[Row]) -> None:
    for work, seconds, reference, reference_seconds, goal in rows:
        if seconds is None or reference_seconds is None:
            print(f"{work}: skipped, as {reference} is not installed")
            continue
        ratio = reference_seconds / seconds
        words = f"{ratio:.2f} times as fast" if ratio >= 1 else f"{1 / ratio:.2f} times as long"
        verdict = "" if goal is None else ", goal met" if ratio >= goal else ", goal missed"
        print(f"{work}: {seconds:.3f} s, {reference} {reference_seconds:.3f} s: {words}{verdict}")
