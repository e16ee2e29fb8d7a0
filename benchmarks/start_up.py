"""Each command that needs no server, on one small file, against the start of a bare Python, by CPU time.

Usage: python -m benchmarks.start_up [--runs N]

The goal is to end within 25 times the bare start. The people in the files are made up.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.cpu_time import KIIN, Row, print_rows, timed

MOST_TIMES_THE_BARE_START = 25
RUNS = 5

_KIF = "先手：山田\n後手：佐藤\n1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角成(88)\n4 同　銀(31)\n5 投了\n"
FILES = {
    "game.kif": _KIF.encode("cp932"),
    "game.kifu": _KIF.encode(),
    "game.sgf": "(;SZ[9]KM[6.5]PB[山田]PW[佐藤]AB[da:di]AW[ea:ei];B[cc];W[gg];B[];W[])".encode(),
    "members.csv": "氏名,段級位\n山田,3級\n佐藤,2級\n".encode(),
    "go.csv": "日付,黒,白,置石,コミ,勝者\n2025-04-01,山田,佐藤,0,6.5,山田\n".encode(),
    "chushogi.csv": "日付,先手,後手,手合,勝者\n2025-04-01,山田,佐藤,平手,山田\n".encode(),
    "roster.csv": "クラス,順位,氏名\n1,1,山田\n1,2,佐藤\n1,3,鈴木\n".encode(),
    "league.csv": "期間,先手,後手,勝者\n1,山田,佐藤,山田\n".encode(),
}
COMMANDS = (
    "--help",
    "check game.kif",
    "check game.kifu",
    "check game.sgf",
    "convert game.kifu --to csa",
    "count game.sgf",
    "diagram game.kifu -o game.svg",
    "diagram game.kifu -o game.png",
    "print game.kifu -o game.pdf",
    "perft shogi 2",
    "perft chushogi 1",
    "rating members.csv go.csv",
    "ranks members.csv chushogi.csv",
    "league roster.csv league.csv",
)


def measure(runs: int = RUNS) -> list[Row]:
    """Each one's best run counts. The bare starts come between the others, so that all meet the same load."""
    bare, times = [], {command: [] for command in COMMANDS}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, data in FILES.items():
            (folder / file).write_bytes(data)
        for command in COMMANDS * runs:
            times[command].append(timed([*KIIN, *command.split()], folder).seconds)
            bare.append(timed([sys.executable, "-c", "pass"], folder).seconds)
    # It has many more runs, so its best would be luckier than theirs.
    start, goal = sorted(bare)[len(COMMANDS) // 2], 1 / MOST_TIMES_THE_BARE_START
    return [
        Row(f"kiin {command}", min(each), "a bare Python", start, goal) for command, each in times.items()
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=RUNS)
    print_rows(measure(parser.parse_args().runs))
