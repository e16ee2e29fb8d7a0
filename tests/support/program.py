"""A member who uses the API, as a program would."""

import json

import httpx
from websockets.sync.client import connect

# Each side walls off half of a 9×9 board. G7 is a dead white stone: Black has 36 + 1, and White 27 + 6.5.
WALLS = "E5 D5 E4 D4 E6 D6 E7 D7 E3 D3 E2 D2 E8 D8 E9 D9 E1 D1 pass G7 pass pass".split()  # noqa: SIM905


class Live:
    def __init__(self, url, **options):
        self.socket = connect(url.replace("http", "ws", 1), proxy=None, **options).__enter__()
        self.first = self.next()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def next(self):
        return json.loads(self.socket.recv(timeout=30))

    def until(self, kind):
        while (message := self.next())["type"] != kind:
            pass
        return message

    def close(self):
        self.socket.close()


class Program:
    def __init__(self, url, name, token, member_id=None):
        self.url, self.name, self.token, self.id = url, name, token, member_id
        self.authorization = {"Authorization": f"Bearer {token}"}
        self.http = httpx.Client(
            base_url=f"{url}/api", headers=self.authorization, trust_env=False, verify=False, timeout=60
        )
        self.sockets = []

    def close(self):
        for live in self.sockets:
            live.close()
        self.http.close()

    def get(self, path):
        return self.http.get(path).raise_for_status().json()

    def challenge(self, opponent, **terms):
        free = {"game": "go", "colour": "black", "rated": False, "clock": "correspondence"}
        return self.http.post("/challenges", json=free | {"opponent": opponent and opponent.name} | terms)

    def accept(self, challenge):
        return self.http.post(f"/challenges/{challenge.raise_for_status().json()['id']}/accept")

    def act(self, game_id, kind, **fields):
        return self.http.post(f"/games/{game_id}/actions", json={"type": kind, **fields})

    def live(self, game_id):
        self.sockets.append(
            Live(f"{self.url}/api/games/{game_id}/live", additional_headers=self.authorization)
        )
        return self.sockets[-1]

    @property
    def rating(self):
        return self.get(f"/members/{self.name}")["go"]["rating"]


class Game:
    """A game that `challenger` offers and `rival` accepts."""

    def __init__(self, challenger, rival, **terms):
        self.started = rival.accept(challenger.challenge(rival, **terms)).raise_for_status().json()
        self.id = self.started["id"]
        is_black = self.started["black"] == challenger.name
        self.black, self.white = (challenger, rival) if is_black else (rival, challenger)

    @property
    def now(self):
        return self.black.get(f"/games/{self.id}")

    def play(self, *moves):
        game = self.now
        for move in moves:
            mover = self.black if game["turn"] == "black" else self.white
            game = mover.act(self.id, "move", move=move, ply=len(game["moves"])).raise_for_status().json()
        return self

    def do(self, player, kind, **fields):
        return player.act(self.id, kind, **fields).raise_for_status().json()


def refused(response):
    """A refusal's status and code, once its shape has been checked."""
    error = response.json()["error"]
    assert len(error["message"]) > 10
    return response.status_code, error["code"]
