"""Stored moves a second over WebSockets, beside a bare relay under the same load.

Usage: python benchmarks/live_moves.py [GAMES...]

Each game has two sockets. A player moves once the opponent's move arrives, so a move costs one message in and
two out. The moves are seeded random legal play, different in every game. CPU time is read from /proc.
"""

import asyncio
import json
import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import uvloop

from kiin.games.go.position import PASS, GoPosition

KIIN = (sys.executable, "-m", "kiin")
MOVES = 200
ROUNDS = 3
HANDSHAKE = (
    "GET /api/games/{game}/live HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: a2lpbi1iZW5jaG1hcmshIQ==\r\nSec-WebSocket-Version: 13\r\n"
    "Authorization: Bearer {token}\r\n\r\n"
)


class Player(asyncio.Protocol):
    """The least client that will do, as a library's would cost more than the server."""

    def __init__(self, handshake, moves, side):
        loop = asyncio.get_running_loop()
        self.ready, self.done = loop.create_future(), loop.create_future()
        self.handshake, self.side, self.heard = handshake, side, 0
        texts = (json.dumps({"type": "move", "move": move, "ply": ply}) for ply, move in enumerate(moves))
        self.frames = [bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text.encode() for text in texts]

    def connection_made(self, transport):
        self.transport = transport
        transport.write(self.handshake.encode())

    def data_received(self, data):
        assert b"refused" not in data and not data.startswith(b"HTTP/1.1 4"), data
        if not self.ready.done():
            if b'"game"' in data:
                self.ready.set_result(None)
        elif heard := data.count(b'"ply"'):
            self.heard += heard
            self.move()

    def move(self):
        if self.heard == len(self.frames):
            self.done.set_result(None)
        elif self.heard % 2 == self.side:
            self.transport.write(self.frames[self.heard])


def random_game(chance):
    position, moves = GoPosition.start(19, 0, 6.5), []
    for _ in range(MOVES):
        moves.append(chance.choice([move for move in position.legal_moves() if move != PASS]))
        position = position.play(moves[-1])
    return moves


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def play(process, port, games, tokens):
    """Moves a second, and the server's CPU microseconds for each."""
    players = []
    for game, moves in games.items():
        for side, token in enumerate(tokens):
            player = Player(HANDSHAKE.format(game=game, token=token), moves, side)
            await asyncio.get_running_loop().create_connection(lambda p=player: p, "127.0.0.1", port)
            await player.ready
            players.append(player)
    began, used = time.perf_counter(), cpu_seconds(process)
    for player in players:
        player.move()
    await asyncio.gather(*(player.done for player in players))
    seconds, used = time.perf_counter() - began, cpu_seconds(process) - used
    for player in players:
        player.transport.close()
    return len(games) * MOVES / seconds, used * 1e6 / (len(games) * MOVES)


@contextmanager
def serving(*command):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    process = subprocess.Popen([*command, str(port)], stdout=subprocess.DEVNULL)
    try:
        while socket.socket().connect_ex(("127.0.0.1", port)):
            time.sleep(0.1)
        yield process, port
    finally:
        process.terminate()
        process.wait()


def make_members(data):
    sheet = Path(data) / "members.csv"
    sheet.write_text("name\nkuro\nshiro\n")
    subprocess.run([*KIIN, "member", "import", sheet, "--data", data], check=True, stdout=subprocess.DEVNULL)
    return subprocess.check_output(
        [*KIIN, "member", "token", "kuro", "shiro", "--data", data], text=True
    ).split()


def start_game(black, white):
    terms = {"game": "go", "opponent": "shiro", "colour": "black", "clock": "jikkuri"}
    challenge = black.post("/challenges", json=terms).raise_for_status().json()["id"]
    return white.post(f"/challenges/{challenge}/accept").raise_for_status().json()["id"]


def main():
    os.environ["KIIN_RATE_LIMITS"] = "off"
    chance = random.Random(1)
    with (
        tempfile.TemporaryDirectory() as data,
        serving(*KIIN, "serve", "--data", data, "--port") as kiin,
        serving(sys.executable, Path(__file__).with_name("bare_relay.py")) as bare,
    ):
        tokens = make_members(data)
        black, white = (
            httpx.Client(
                base_url=f"http://127.0.0.1:{kiin[1]}/api",
                headers={"Authorization": f"Bearer {token}"},
                trust_env=False,
            )
            for token in tokens
        )
        print(f"The median of {ROUNDS} rounds.\ngames   Kiin moves/s  CPU µs   relay moves/s  CPU µs   share")
        for count in [int(argument) for argument in sys.argv[1:]] or [1, 20, 200]:
            played = [random_game(chance) for _ in range(count)]
            rounds = []
            for _ in range(ROUNDS):
                games = {start_game(black, white): moves for moves in played}
                rounds.append([uvloop.run(play(*server, games, tokens)) for server in (kiin, bare)])
                assert all(black.get(f"/games/{game}").json()["moves"] == games[game] for game in games)
            (rate, cpu), (limit, least) = (sorted(each)[ROUNDS // 2] for each in zip(*rounds, strict=True))
            print(f"{count:5} {rate:14,.0f} {cpu:7.0f} {limit:15,.0f} {least:7.0f} {rate / limit:7.0%}")


if __name__ == "__main__":
    main()
