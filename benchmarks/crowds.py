"""A meeting behind one address, and floods from it, while a game is played from another. The limits are on.

Usage: python -m benchmarks.crowds [PEOPLE]

It starts its own server on loopback, and names 127.0.0.1 as its proxy so that a header can stand for an address.
"""

import asyncio
import multiprocessing
import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

from tests.support.library import random_moves
from tests.support.program import Game, Program
from tests.support.server import Server, kiin

PASSWORD = "tengen-on-move-one"
FLOOD_SECONDS = 15
CONNECTIONS = 200


async def ask(stream, address, line, headers="", body=""):
    reader, writer = stream
    head = f"{line} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {address}\r\n{headers}"
    writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
    answer = (await reader.readuntil(b"\r\n\r\n")).decode()
    await reader.readexactly(int(re.search(r"content-length: (\d+)", answer)[1]))
    return answer


async def post(port, address, path, **fields):
    token = "a" * 32
    stream = await asyncio.open_connection("127.0.0.1", port)
    cookie = re.search(r"kiin_csrf_\w+", await ask(stream, address, f"GET {path}"))[0]
    headers = f"Cookie: {cookie}={token}\r\nContent-Type: application/x-www-form-urlencoded\r\n"
    body = urlencode({"csrfmiddlewaretoken": token, **fields})
    answer = await ask(stream, address, f"POST {path}", headers, body)
    stream[1].close()
    return answer.split()[1]


async def meeting(port, people):
    async def join(name):
        return (
            await post(port, "192.0.2.1", "/sign-up", name=name, password=PASSWORD),
            await post(port, "192.0.2.1", "/sign-in", username=name, password=PASSWORD),
        )

    answers = await asyncio.gather(*(join(f"Made Up {number}") for number in range(people)))
    return Counter(status for pair in answers for status in pair)


async def flood(port, address, line):
    statuses = Counter()

    async def keep_asking():
        stream = await asyncio.open_connection("127.0.0.1", port)
        while True:
            statuses[(await ask(stream, address, line)).split()[1]] += 1

    with suppress(TimeoutError):
        async with asyncio.timeout(FLOOD_SECONDS):
            await asyncio.gather(*(keep_asking() for _ in range(CONNECTIONS)))
    return statuses


async def quiet(port):
    return await asyncio.sleep(FLOOD_SECONDS, Counter())


def run(load, *arguments):
    return asyncio.run(load(*arguments))


def moves_while(players, running):
    """The milliseconds from a move to its opponent, at ten moves a second."""
    moves, times = random_moves(1, 200), []
    while not running.ready():
        game = Game(*players)
        sockets = game.black.live(game.id), game.white.live(game.id)
        for ply, move in enumerate(moves):
            start = time.perf_counter()
            sockets[ply % 2].send("move", move=move, ply=ply)
            sockets[1 - ply % 2].until("move")
            times.append(1000 * (time.perf_counter() - start))
            sockets[ply % 2].until("move")
            running.wait(0.1)
            if running.ready():
                break
    return times


def main(people=200):
    loads = {
        "Nothing else": (quiet,),
        f"{people} sign up, then in": (meeting, people),
        "A flood of a page": (flood, "192.0.2.2", "GET /sign-in"),
        "A flood of refused calls": (flood, "192.0.2.3", "GET /api/games"),
    }
    with tempfile.TemporaryDirectory() as scratch, multiprocessing.Pool(1) as crowd:
        data, names = Path(scratch, "club"), ("Made Up Black", "Made Up White")
        (sheet := Path(scratch, "members.csv")).write_text("\n".join(("name", *names)))
        kiin("member", "import", sheet, "--data", data)
        tokens = kiin("member", "token", *names, "--data", data).stdout.split()
        with Server("--data", data, "--proxy", "127.0.0.1") as server:
            players = [Program(server.url, *each) for each in zip(names, tokens, strict=True)]
            for title, (load, *arguments) in loads.items():
                start, running = time.monotonic(), crowd.apply_async(run, (load, server.port, *arguments))
                times = moves_while(players, running)
                cuts = statistics.quantiles(times, n=100, method="inclusive")
                print(
                    f"{title}: {time.monotonic() - start:.0f} s, answers {dict(running.get())}; "
                    f"a move took {cuts[49]:.0f} ms at the median, {cuts[98]:.0f} ms at p99",
                    flush=True,
                )
            for player in players:
                player.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
