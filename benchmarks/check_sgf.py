"""`kiin check` against sgfmill parsing and replaying the same files, by whole-process CPU time.

Usage: python benchmarks/check_sgf.py [FILES]

One set of files comes from seeded random play. Where the public records are in ../shared, another is made
from those that both programs read, each turned, mirrored and cut short so that no two files are alike.
"""

import json
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from itertools import count, islice
from pathlib import Path
from string import ascii_lowercase

from sgfmill import sgf, sgf_moves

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
    try:
        return len(sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(data))[1]) >= 50
    except ValueError:
        return False


def turn_node(node: sgf.Tree_node, size: int, symmetry: int) -> None:
    def turned(row: int, column: int) -> tuple[int, int]:
        row = size - 1 - row if symmetry & 1 else row
        column = size - 1 - column if symmetry & 2 else column
        return (column, row) if symmetry & 4 else (row, column)

    for name in node.properties():
        if name in ("B", "W") and node.get(name):
            node.set(name, turned(*node.get(name)))
        elif name in ("AB", "AW", "TB", "TW"):
            node.set(name, {turned(*point) for point in node.get(name)})


def run(arguments: list[str], folder: str) -> tuple[float, list[str]]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run([sys.executable, *arguments], cwd=folder, stdout=subprocess.PIPE).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output.decode().splitlines()


def compare(title: str, games: Iterable[bytes], files: int) -> None:
    names = [f"{number}.sgf" for number in range(files)]
    with tempfile.TemporaryDirectory() as folder:
        for name, data in zip(names, islice(games, files), strict=True):
            Path(folder, name).write_bytes(data)
        ours, lines = run(["-m", "kiin", "check", "--json", *names], folder)
        theirs, counts = run(["-c", SGFMILL, *names], folder)
    moves = [json.loads(line)["moves"] for line in lines]
    if len(moves) != files or moves != list(map(int, counts)):
        sys.exit(f"{title}: the two programs did not play the same moves")
    print(f"{title}: {files} files, {sum(moves)} moves")
    print(f"  kiin {ours:.2f} s, sgfmill {theirs:.2f} s: {theirs / ours:.1f} times as fast")


if __name__ == "__main__":
    wanted = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    compare("Random play", random_games(), wanted)
    if PUBLIC_RECORDS.is_dir():
        compare("Public records", public_games(), wanted)
