"""`kiin check` against tsshogi reading and replaying the same records, by whole-process CPU time.

Usage: python -m benchmarks.check_shogi FOLDER [--games N] [--runs N] [--shapes kif ki2 ...]

FOLDER is where `npm install tsshogi@2.2` was run. Each game is a file, except in USI. The first 500 are
public games where ../shared has them. The others are those cut short and finished by seeded random play.
Every game has made-up players and headers, a time for each move and a comment on one move in ten.
"""

import argparse
import json
import random
import tempfile
from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.cpu_time import KIIN, RUNS, Row, has_node_package, in_turns, print_rows
from kiin.catalogue import SHOGI
from kiin.catalogue.formats import TARGETS
from kiin.games.protocol import BLACK, WHITE
from kiin.games.shogi.position import ShogiPosition
from kiin.records.protocol import Replay
from kiin.records.shogi.builder import Builder
from kiin.records.shogi.endings import RESIGNED
from kiin.records.shogi.record import COMMENT, End, Remark
from kiin.records.shogi.replay import play_record

PUBLIC_GAMES = Path(__file__).resolve().parents[2] / "shared/records/shogi/facts/lishogi-games-usi.json"
REFERENCE = "tsshogi 2.2"


class Shape(NamedTuple):
    title: str
    kind: str
    goal: float | None = None
    is_undeclared: bool = False


SHAPES = {
    "kif": Shape("KIF files in Shift_JIS", "kif", 2),
    "undeclared": Shape("KIF files in Shift_JIS with no encoding line", "kif", 2, is_undeclared=True),
    "kifu": Shape("KIF files in UTF-8", "kifu", 2),
    "ki2": Shape("KI2 files", "ki2"),
    "csa": Shape("CSA files", "csa"),
    "usi": Shape("games in one USI file", "usi"),
}
SENTENCES = (
    "ここは銀を上がる手も有力だった。",
    "先手は飛車先の歩を交換して、一歩を手持ちにする構想。",
    "形勢は互角。",
    "感想戦では、玉を固めておくほうがよかったという結論になった。",
    "後手は残り時間が少ない。",
)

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


def annotated(played: list[list[str]]) -> Iterator[Replay]:
    chance = random.Random(2)
    for number, moves in enumerate(played):
        builder = Builder(1)
        builder.record.names = {BLACK: f"山田{number}", WHITE: "佐藤"}
        started = f"2025/{chance.randint(1, 12):02}/{chance.randint(1, 28):02} 10:00:00"
        builder.record.headers = [("開始日時", started), ("棋戦", "春の例会"), ("場所", "見本将棋会館")]
        for move in moves:
            builder.add_move(move, 1, 1000 * int(chance.expovariate(1 / 30)))
            if chance.random() < 0.1:
                builder.branch.add_remark(Remark(COMMENT, chance.choice(SENTENCES)))
        builder.add_end(End(RESIGNED), 1)
        yield play_record(builder.record).as_replay()


def write_files(folder: Path, shape: Shape, played: list[list[str]]) -> list[str]:
    target, names = TARGETS[SHOGI][shape.kind], []
    files = [list(annotated(played))] if shape.kind == "usi" else ([game] for game in annotated(played))
    for number, held in enumerate(files):
        text = str(target.write(held).text)
        if shape.is_undeclared:
            text = text.partition("\n")[2].replace("\n", "\r\n")
        names.append(f"{number}.{shape.kind}")
        (folder / names[-1]).write_bytes(text.encode(target.encoding))
    return names


def compare(shape: Shape, played: list[list[str]], node_folder: Path, runs: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as name:
        files = write_files(Path(name), shape, played)
        check = [*KIIN, "check", "--json", *files]
        tsshogi = ["node", "-e", TSSHOGI, str(node_folder.absolute()), shape.kind, *files]
        ours, theirs = in_turns(check, tsshogi, Path(name), runs)
    moves = list(map(len, played))
    assert [json.loads(line)["moves"] for line in ours.lines] == moves
    # tsshogi counts the resignation as a move, in the formats that have one.
    assert [int(line) - (shape.kind != "usi") for line in theirs.lines] == moves
    return ours.seconds, theirs.seconds


def measure(
    node_folder: Path | None, count: int = 4000, shapes: Iterable[str] = SHAPES, runs: int = RUNS
) -> list[Row]:
    """`node_folder` is where tsshogi is installed."""
    is_installed = has_node_package(node_folder, "tsshogi")
    played, rows = list(islice(distinct(games()), count if is_installed else 0)), []
    for shape in map(SHAPES.__getitem__, shapes):
        ours, theirs = compare(shape, played, node_folder, runs) if is_installed else (None, None)
        rows.append(Row(f"kiin check, {count:,} {shape.title}", ours, REFERENCE, theirs, shape.goal))
    return rows


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--runs", type=int, default=RUNS)
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=SHAPES)
    options = parser.parse_args()
    print_rows(measure(options.folder, options.games, options.shapes, options.runs))
