"""A club of its own for the league's tests, which put its calendar forward by years."""

import re
from contextlib import ExitStack, closing
from datetime import date, datetime, time
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pylopdf

from tests.support.postgres import copy_club
from tests.support.program import Program
from tests.support.server import Server, eventually, kiin
from tests.support.visitor import PASSWORD, Visitor, words

TOKYO = ZoneInfo("Asia/Tokyo")
SECRETARY = "幹事（架空）"
# The first term that lies wholly ahead, whenever the tests run.
YEAR = datetime.now(TOKYO).year + 1


def made_up(count):
    return [f"架空{number:02}" for number in range(1, count + 1)]


def address_of(name):
    return f"player{name[-2:]}@example.org"


def pdf_text(pdf):
    """Without any white space."""
    with pylopdf.open(stream=pdf) as document:
        return "".join(word[4] for page in document for word in page.get_text("words"))


class Founded(NamedTuple):
    """A stopped club's folder, with its members' tokens and the cookies of those who have signed in."""

    folder: Path
    tokens: dict
    cookies: dict


def found(folder, names, signed_in=()):
    """Founding a club takes seconds, so tests share one and each runs a copy."""
    sheet, data = folder / "members.csv", folder / "club"
    rows = (f"{name},{address_of(name)}" for name in names)
    sheet.write_text("\n".join(["name,email", *rows]), encoding="utf-8")
    kiin("member", "import", sheet, "--data", data)
    tokens, cookies = kiin("member", "token", *names, "--data", data).stdout.split(), {}
    with Server("--data", data) as server, closing(Visitor(server.url)) as officer:
        link = server.printed_like(r"(http\S+first-administrator\S+)")
        officer.post(link, link, name=SECRETARY, password=PASSWORD)
        officer.post(f"/office/members/{len(names) + 1}", roles=["administrator", "secretary"])
        cookies[SECRETARY] = dict(officer.http.cookies)
        for name in signed_in:
            page = officer.post(f"/office/members/{names.index(name) + 1}/password-link").text
            link = re.search(r"/password/[\w-]+", page)[0]
            with closing(Visitor(server.url)) as member:
                member.post(link, link, password=PASSWORD)
                cookies[name] = dict(member.http.cookies)
    return Founded(data, dict(zip(names, tokens, strict=True)), cookies)


class League(ExitStack):
    """It starts on 1 March of `YEAR`."""

    def __init__(self, founded, folder, **options):
        super().__init__()
        self.folder, self.data = folder, copy_club(founded.folder, folder / "running")
        self._cookies, self._options, self._ahead, self._port = founded.cookies, options, 0, None
        self.start()
        self.players = {
            name: self.enter_context(closing(Program(self.url, name, token)))
            for name, token in founded.tokens.items()
        }
        self.reader, self.secretary = next(iter(self.players.values())), self.visitor(SECRETARY)
        self.go_to(0, 3, 1)

    def start(self):
        server = Server("--data", self.data, port=self._port, shift=self.folder / "shift", **self._options)
        self.server, self.url, self._port = self.enter_context(server), server.url, server.port

    def visitor(self, name):
        """The member, signed in on the pages."""
        visitor = self.enter_context(closing(Visitor(self.url)))
        for cookie, value in self._cookies[name].items():
            visitor.http.cookies.set(cookie, value, "127.0.0.1")
        return visitor

    @property
    def now(self):
        """The server's time, in seconds."""
        return datetime.now(TOKYO).timestamp() + self._ahead

    def go_to(self, years, month, day, at=time(12)):
        """`years` after `YEAR`."""
        ahead = (
            datetime.combine(date(YEAR + years, month, day), at, TOKYO) - datetime.now(TOKYO)
        ).total_seconds()
        self.server.pass_time(ahead - self._ahead)
        self._ahead = ahead

    def do(self, path, **fields):
        """The secretary submits a form. Answers the words of the page that follows."""
        return words(self.secretary.post(f"/league/{path}", "/league/fame", **fields))

    def read(self, path):
        return self.secretary.read(f"/league/{path}")

    def open(self, number, plan="A", entrants=(), fee=0):
        self.do("open", number=number, year=YEAR + number - 1, plan=plan, fee=fee)
        for name in entrants:
            assert f"{name} has entered" in self.do(f"{number}/entries", name=name)

    def fingerprint(self, number):
        return re.search(
            r'name="seen" value="(\w+)"', self.secretary.get(f"/league/{number}/roster/issue").text
        )[1]

    def issue(self, number):
        return self.do(f"{number}/roster/issue", seen=self.fingerprint(number))

    def draft(self, number):
        page = self.secretary.get(f"/league/{number}/roster").text
        return [re.findall(r'class="name">(.*?)<', part) for part in page.split("<section>")[1:]]

    def entry(self, number, name):
        """The id of a member's entry, from the roster."""
        page = self.secretary.get(f"/league/{number}/roster").text
        return int(
            dict(map(reversed, re.findall(r'id="seat-(\d+)".*?class="name">(.*?)<', page, re.S)))[name]
        )

    def request(self):
        """The id of the oldest request on the desk."""
        return re.search(r"/league/requests/(\d+)", self.secretary.get("/league/desk").text)[1]

    def table(self, number):
        return {line["name"]: line for line in self.reader.get(f"/league/terms/{number}")["standings"]}

    def games(self, number, leg):
        """Each game's id by its sente and gote, once the leg has started."""
        return eventually(
            lambda: {
                (name, game["opponent"]): game["id"]
                for name, line in self.table(number).items()
                for game in line["games"]
                if game["leg"] == leg and game["side"] == "black" and game["id"]
            }
        )

    def move(self, name, game_id, move):
        player = self.players[name]
        return player.act(game_id, "move", move=move, ply=len(player.get(f"/games/{game_id}")["moves"]))

    def resign(self, name, game_id):
        self.players[name].act(game_id, "resign").raise_for_status()
