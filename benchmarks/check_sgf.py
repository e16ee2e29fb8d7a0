"""`kiin check` against sgfmill parsing and replaying the same files, by whole-process CPU time.

Usage: python -m benchmarks.check_sgf [--files N] [--runs N]

One set of files comes from seeded random play. Where the public records are in ../shared, another is made
from those that both programs read, each turned, mirrored and cut short so that no two files are alike.
"""

import argparse
import json
import random
import sys
import tempfile
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from itertools import count, islice
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from benchmarks.cpu_time import KIIN, RUNS, Row, in_turns, print_rows
from kiin.games.go.position import GoPosition
from kiin.games.protocol import IllegalMove

PUBLIC_RECORDS = Path(__file__).resolve().parents[2] / "shared" / "records"

SGFMILL = """
import sys
from sgfmill import sgf, sgf_moves
for name in sys.argv[1:]:
    with open(name, "rb") as file:
        board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(file.read()))
    for colour, move in moves:
        if move is not None:
            board.play(*move, colour)
    print(len(moves))
"""


def random_games() -> Iterator[bytes]:
    chance = random.Random(1)
    for number in count():
        position, nodes, length = GoPosition.start(), [], chance.randint(120, 300)
        points = list(position.grid.names)
        while len(nodes) < length:
            point, colour = chance.choice(points), position.turn[0].upper()
            try:
                position = position.place(point)
            except IllegalMove:
                continue
            row, column = divmod(point, position.grid.stride)
            nodes.append(f";{colour}[{ascii_lowercase[column]}{ascii_lowercase[row]}]")
        yield f"(;GM[1]FF[4]CA[UTF-8]SZ[19]KM[6.5]PB[山田{number}]PW[佐藤]\n{''.join(nodes)})\n".encode()


def public_games() -> Iterator[bytes]:
    from sgfmill import sgf

    originals = [path.read_bytes() for path in sorted(PUBLIC_RECORDS.glob("*/*/*.sgf"))]
    originals = list(filter(is_whole_game, originals))
    seen = set()
    for variant in count():
        cut, symmetry = divmod(variant, 8)
        for original in originals:
            game = sgf.Sgf_game.from_bytes(original)
            nodes = game.get_main_sequence()
            for node in nodes:
                turn_node(node, game.get_size(), symmetry)
            if cut:
                nodes[-cut].delete()
            if (data := game.serialise(wrap=None)) not in seen:
                seen.add(data)
                yield data


def is_whole_game(data: bytes) -> bool:
    from sgfmill import sgf, sgf_moves

    try:
        return len(sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(data))[1]) >= 50
    except ValueError:
        return False


def turn_node(node: Any, size: int, symmetry: int) -> None:
    def turned(row: int, column: int) -> tuple[int, int]:
        row = size - 1 - row if symmetry & 1 else row
        column = size - 1 - column if symmetry & 2 else column
        return (column, row) if symmetry & 4 else (row, column)

    for name in node.properties():
        if name in ("B", "W") and node.get(name):
            node.set(name, turned(*node.get(name)))
        elif name in ("AB", "AW", "TB", "TW"):
            node.set(name, {turned(*point) for point in node.get(name)})


def compare(games: Iterable[bytes], files: int, runs: int) -> tuple[float, float]:
    names = [f"{number}.sgf" for number in range(files)]
    with tempfile.TemporaryDirectory() as folder:
        for name, data in zip(names, islice(games, files), strict=True):
            Path(folder, name).write_bytes(data)
        check, sgfmill = [*KIIN, "check", "--json", *names], [sys.executable, "-c", SGFMILL, *names]
        ours, theirs = in_turns(check, sgfmill, Path(folder), runs)
    moves = [json.loads(line)["moves"] for line in ours.lines]
    assert len(moves) == files and moves == list(map(int, theirs.lines))
    return ours.seconds, theirs.seconds


def measure(files: int = 2000, runs: int = RUNS) -> list[Row]:
    sets = {"random play": random_games} | ({"public games": public_games} if PUBLIC_RECORDS.is_dir() else {})
    rows = []
    for title, games in sets.items():
        ours, theirs = compare(games(), files, runs) if find_spec("sgfmill") else (None, None)
        rows.append(Row(f"kiin check, {files:,} SGF files of {title}", ours, "sgfmill", theirs, 2))
    return rows


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=2000)
    parser.add_argument("--runs", type=int, default=RUNS)
    options = parser.parse_args()
    print_rows(measure(options.files, options.runs))
