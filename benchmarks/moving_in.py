"""Time an import and a correction's preview against a bare read of the sheet, and against a tenth of it.

Then play a game on a server while the same sheet is imported beside it, and see how long a move can wait.

Usage: python benchmarks/moving_in.py [RESULTS]
"""

import socket
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

import httpx
from rating_sheet import BARE_READ, MEMBERS, MOST_TIMES_TENTH, cpu_seconds, seconds, write_sheets

MOST_TIMES_BARE = 30

PREVIEW = """
import sys, time
from pathlib import Path
from kiin.site.club import open_club
with open_club(Path(sys.argv[1])):
    from kiin.services.ratings import corrections
    started = time.process_time()
    corrections.preview(corrections.Voided(1))
    print(time.process_time() - started)
"""


def run(*arguments: str | Path) -> str:
    return subprocess.run(
        [sys.executable, *arguments], check=True, capture_output=True, encoding="utf-8"
    ).stdout


def moved_in(data: Path, members: Path, results: Path) -> tuple[float, float, float]:
    """The CPU time of the import, its time by the clock, and the CPU time of voiding the first result."""
    run("-m", "kiin", "import", "members", members, "--data", data)
    started = time.perf_counter()
    cpu = cpu_seconds("-m", "kiin", "import", "go-results", results, "--data", data)
    return cpu, time.perf_counter() - started, float(run("-c", PREVIEW, data))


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
        members, few = write_sheets(folder, games // 10)
        _, many = write_sheets(folder, games)
        bare = seconds("-c", BARE_READ, many)
        small_import, _, small_preview = moved_in(folder / "small", members, few)
        whole, by_clock, preview = moved_in(folder / "large", members, many)
        waits = waits_beside_an_import(folder / "busy", members, many)
    print(f"Import, {MEMBERS:,} members and {games:,} results: {whole:.2f} s of CPU, {by_clock:.2f} s in all")
    print(f"  {whole / bare:.1f} times a bare read with csv, {bare:.2f} s (target: {MOST_TIMES_BARE})")
    print(f"  {whole / small_import:.1f} times a tenth of the results (target: {MOST_TIMES_TENTH})")
    print(f"A correction's preview: {preview:.2f} s of CPU")
    print(f"  {preview / small_preview:.1f} times a tenth of the results (target: {MOST_TIMES_TENTH})")
    print(f"{len(waits)} moves meanwhile: median {waits[len(waits) // 2]:.3f} s, longest {waits[-1]:.3f} s")


if __name__ == "__main__":
    main()
