"""Time `kiin rating` and an import against a process that only reads the same sheet.

Then play a game on a server while the same sheet is imported beside it, and see how long a move can wait.

Usage: python -m benchmarks.moving_in [RESULTS]
"""

import socket
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

import httpx

from benchmarks.cpu_time import timed
from benchmarks.speed.sheets import write_go_sheets

BARE_READ = """
import csv, datetime, sys
with open(sys.argv[1], encoding="utf-8", newline="") as sheet:
    rows = csv.reader(sheet)
    next(rows)
    for day, black, white, stones, komi, winner in rows:
        datetime.date.fromisoformat(day), int(stones), float(komi)
"""


def run(*arguments: str | Path) -> str:
    return subprocess.run(
        [sys.executable, *arguments], check=True, capture_output=True, encoding="utf-8"
    ).stdout


def cpu_seconds(*arguments: str | Path) -> float:
    return timed([sys.executable, *map(str, arguments)], Path.cwd()).seconds


def waits_beside_an_import(data: Path, members: Path, results: Path) -> list[float]:
    run("-m", "kiin", "import", "members", members, "--data", data)
    names = [line.split(",")[0] for line in members.read_text("utf-8").splitlines()[1:3]]
    tokens = run("-m", "kiin", "member", "token", *names, "--data", data).split()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    kiin = [sys.executable, "-m", "kiin"]
    with subprocess.Popen(
        [*kiin, "serve", "--port", str(port), "--data", data], stdout=subprocess.PIPE
    ) as server:
        try:
            server.stdout.readline()
            address = f"http://127.0.0.1:{port}/api"
            black, white = players = [
                httpx.Client(
                    base_url=address,
                    headers={"Authorization": f"Bearer {token}"},
                    trust_env=False,
                    timeout=60,
                )
                for token in tokens
            ]
            terms = {
                "game": "go",
                "opponent": names[1],
                "colour": "black",
                "rated": False,
                "clock": "jikkuri",
            }
            challenge = black.post("/challenges", json=terms | {"stones": 0, "komi": 6.5}).json()["id"]
            game = white.post(f"/challenges/{challenge}/accept").json()["id"]
            command = [*kiin, "import", "go-results", results, "--data", data]
            with subprocess.Popen(command, stdout=subprocess.DEVNULL) as importing:
                return play_until_done(players, game, importing)
        finally:
            server.terminate()


def play_until_done(players: list[httpx.Client], game: int, importing: subprocess.Popen) -> list[float]:
    """Each side fills rows of its own, so that every move is legal."""
    waits = []
    for ply in count():
        row, column = divmod(ply // 2, 19)
        if importing.poll() is not None or row == 9:
            break
        move = f"{'ABCDEFGHJKLMNOPQRST'[column]}{19 - row if ply % 2 else 1 + row}"
        started = time.perf_counter()
        players[ply % 2].post(
            f"/games/{game}/actions", json={"type": "move", "move": move, "ply": ply}
        ).raise_for_status()
        waits.append(time.perf_counter() - started)
        time.sleep(0.05)
    return sorted(waits)


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        members, results = write_go_sheets(folder, games)
        bare = min(cpu_seconds("-c", BARE_READ, results) for _ in range(3))
        rating = min(cpu_seconds("-m", "kiin", "rating", members, results, "--json") for _ in range(3))
        run("-m", "kiin", "import", "members", members, "--data", folder / "quiet")
        moving = cpu_seconds("-m", "kiin", "import", "go-results", results, "--data", folder / "quiet")
        waits = waits_beside_an_import(folder / "busy", members, results)
    print(f"{games:,} results. A bare read takes {bare:.2f} s of CPU")
    print(f"kiin rating: {rating:.2f} s, {rating / bare:.1f} times that (goal: 5)")
    print(f"kiin import: {moving:.2f} s, {moving / bare:.1f} times that (goal: 30)")
    print(f"{len(waits)} moves meanwhile: median {waits[len(waits) // 2]:.3f} s, longest {waits[-1]:.3f} s")


if __name__ == "__main__":
    main()
