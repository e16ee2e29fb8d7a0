"""`kiin check` against shogiops checking the same whole games of chu shogi, by whole-process CPU time.

Usage: python -m benchmarks.check_chushogi FOLDER [--games N] [--runs N]

FOLDER is where `npm install shogiops@0.18` was run. Both read one USI file of seeded random games, test each
move's legality, look for an ending after each move, and print the last position and the winner.
"""

import argparse
import json
import random
import tempfile
from pathlib import Path

from benchmarks.cpu_time import KIIN, RUNS, Row, has_node_package, in_turns, print_rows
from benchmarks.shogiops_reference import node_command, random_game, usi_line
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.start import START_SFEN
from kiin.rulebooks.chushogi.lishogi import RULES

LONGEST = 2000

SHOGIOPS = """
for (const line of lines) {
  const [sfen, moves] = line.slice("position sfen ".length).split(" moves ");
  const position = parseSfen("chushogi", sfen).unwrap();
  let outcome;
  for (const move of moves.split(" ").map(parseUsi)) {
    if (!position.isLegal(move)) break;
    position.play(move);
    outcome ??= position.outcome();
  }
  const winner = { sente: "black", gote: "white" }[outcome?.winner] ?? null;
  console.log(JSON.stringify([makeSfen(position), winner]));
}
"""


def compare(node_folder: Path, count: int, runs: int) -> tuple[float, float]:
    chance, start = random.Random(1), ChuPosition.composed(START_SFEN, RULES.counterstrike)
    games = [usi_line(random_game(chance, start, LONGEST)) for _ in range(count)]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "games.usi")
        file.write_text("\n".join(games))
        check = [*KIIN, "check", "--json", "--rules", "lishogi", str(file)]
        ours, theirs = in_turns(check, node_command(SHOGIOPS, str(file)), node_folder, runs)
    checked = [[game["position"], game["winner"]] for game in map(json.loads, ours.lines)]
    assert len(checked) == count and checked == list(map(json.loads, theirs.lines))
    return ours.seconds, theirs.seconds


def measure(node_folder: Path | None, count: int = 400, runs: int = RUNS) -> list[Row]:
    """`node_folder` is where shogiops is installed."""
    is_installed = has_node_package(node_folder, "shogiops")
    ours, theirs = compare(node_folder, count, runs) if is_installed else (None, None)
    return [Row(f"kiin check, {count:,} games of chu shogi", ours, "shogiops 0.18", theirs, 8)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--runs", type=int, default=RUNS)
    options = parser.parse_args()
    print_rows(measure(options.folder, options.games, options.runs))
