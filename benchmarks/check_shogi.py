"""`kiin check` against tsshogi reading and replaying the same records, by whole-process CPU time.

Usage: python benchmarks/check_shogi.py FOLDER [--games N] [--formats kif ki2 ...]

FOLDER is where `npm install tsshogi@2.2` was run. Each game is a file, except in USI. The first 500 are
public games where ../shared has them. The others are those cut short and finished by seeded random play.
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from kiin.catalogue import SHOGI
from kiin.catalogue.formats import TARGETS
from kiin.games.protocol import BLACK, WHITE
from kiin.games.shogi.position import ShogiPosition
from kiin.records.shogi.builder import Builder
from kiin.records.shogi.replay import play_record

PUBLIC_GAMES = Path(__file__).resolve().parents[2] / "shared/records/shogi/facts/lishogi-games-usi.json"
RUNS = 3

# Importing plays each move. It prints the number of moves in each game.
TSSHOGI = """
const ts = require(process.argv[1] + "/node_modules/tsshogi"), fs = require("fs");
const [, , kind, ...names] = process.argv;
const read = {kif: ts.importKIF, kifu: ts.importKIF, ki2: ts.importKI2, csa: ts.importCSA}[kind];
const decoder = new TextDecoder(["kif", "ki2"].includes(kind) ? "sjis" : "utf-8");
for (const name of names) {
  const text = decoder.decode(fs.readFileSync(name));
  if (read) console.log(read(text).length);
  else for (const line of text.trim().split("\\n")) console.log(ts.Record.newByUSI(line).length);
}
"""


def games() -> Iterator[list[str]]:
    chance = random.Random(1)
    public = [game.split() for game in json.loads(PUBLIC_GAMES.read_text())] if PUBLIC_GAMES.exists() else []
    yield from public
    for game in cycle(public or [[]]):
        position, moves = ShogiPosition.start(), game[: chance.randint(0, len(game))]
        for move in moves:
            position = position.play(move)
        while len(moves) < (len(game) or 100) and (legal := position.legal_moves()):
            moves.append(chance.choice(legal))
            position = position.play(moves[-1])
        yield moves


def distinct(played: Iterator[list[str]]) -> Iterator[list[str]]:
    seen = set()
    for moves in played:
        if (line := " ".join(moves)) not in seen:
            seen.add(line)
            yield moves


def write_files(folder: Path, kind: str, played: list[list[str]]) -> list[str]:
    chance, target, replays = random.Random(2), TARGETS[SHOGI][kind], []
    for number, moves in enumerate(played):
        builder = Builder(1)
        builder.record.names = {BLACK: f"山田{number}", WHITE: "佐藤"}
        for move in moves:
            builder.add_move(move, 1, 1000 * int(chance.expovariate(1 / 30)))
        replays.append(play_record(builder.record).as_replay())
    files = [replays] if kind == "usi" else [[replay] for replay in replays]
    for number, held in enumerate(files):
        (folder / f"{number}.{kind}").write_text(str(target.write(held).text), encoding=target.encoding)
    return [f"{number}.{kind}" for number in range(len(files))]


def run(command: list[str], folder: Path) -> tuple[float, list[bytes]]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output.splitlines()


def compare(kind: str, played: list[list[str]], node_folder: Path) -> None:
    """The two take turns, and each one's best run counts."""
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = write_files(folder, kind, played)
        for _ in range(RUNS):
            seconds, lines = run([sys.executable, "-m", "kiin", "check", "--json", *files], folder)
            assert [json.loads(line)["moves"] for line in lines] == list(map(len, played))
            ours.append(seconds)
            seconds, lines = run(["node", "-e", TSSHOGI, str(node_folder), kind, *files], folder)
            assert list(map(int, lines)) == list(map(len, played))
            theirs.append(seconds)
    print(f"{kind}: kiin {min(ours):.2f} s, tsshogi {min(theirs):.2f} s, {min(theirs) / min(ours):.2f} times")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--formats", nargs="+", choices=["kif", "kifu", "ki2", "csa", "usi"], default=["kif"])
    options = parser.parse_args()
    played = list(islice(distinct(games()), options.games))
    print(f"{len(played)} games, {sum(map(len, played))} moves")
    for kind in options.formats:
        compare(kind, played, options.folder.absolute())


if __name__ == "__main__":
    main()
