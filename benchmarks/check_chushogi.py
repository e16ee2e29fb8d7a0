"""`kiin check` against shogiops checking the same whole games of chu shogi, by whole-process CPU time.

Usage: python benchmarks/check_chushogi.py FOLDER [--games N]

FOLDER is where `npm install shogiops@0.18` was run. Both read one USI file of seeded random games, test each
move's legality, look for an ending after each move, and print the last position and the winner.
"""

import argparse
import json
import random
import sys
import tempfile
from pathlib import Path

from check_shogi import RUNS, run
from shogiops_reference import node_command, random_game, usi_line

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=400)
    options = parser.parse_args()
    chance, start = random.Random(1), ChuPosition.composed(START_SFEN, RULES.counterstrike)
    games = [usi_line(random_game(chance, start, LONGEST)) for _ in range(options.games)]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "games.usi")
        file.write_text("\n".join(games))
        check = [sys.executable, "-m", "kiin", "check", "--json", "--rules", "lishogi", str(file)]
        times: dict[str, list[float]] = {"kiin": [], "shogiops": []}
        for _ in range(RUNS):
            seconds, ours = run(check, options.folder)
            times["kiin"].append(seconds)
            seconds, theirs = run(node_command(SHOGIOPS, str(file)), options.folder)
            times["shogiops"].append(seconds)
    checked = [json.loads(line) for line in ours]
    differing = sum(
        [game["position"], game["winner"]] != json.loads(line)
        for game, line in zip(checked, theirs, strict=True)
    )
    ended, moves = sum(bool(game["verdict"]) for game in checked), sum(game["moves"] for game in checked)
    print(f"{len(games)} games, {moves} moves, {ended} played to an ending, {differing} judged differently")
    kiin, shogiops = min(times["kiin"]), min(times["shogiops"])
    print(f"kiin {kiin:.2f} s, shogiops {shogiops:.2f} s, {shogiops / kiin:.1f} times")


if __name__ == "__main__":
    main()
