"""A chu shogi history for the rulebook's tests, and a director at work on a running club."""

import re
from datetime import date, datetime, timedelta
from itertools import count

from kiin.rulebooks.chushogi_ranks import grants
from kiin.rulebooks.chushogi_ranks.edition import FIRST_EDITION
from kiin.rulebooks.chushogi_ranks.history import Grant, Played
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.tally import Person
from kiin.services.ranks import awarding
from kiin.storage.models import Role
from tests.support.league import TOKYO
from tests.support.visitor import words

HERO = 0
_NUMBERS = count(1)


class Story:
    """The games of one member, a day apart. They play Black, and so receive any handicap, unless `gives`."""

    def __init__(self, rank, edition=FIRST_EDITION):
        self.history, self.edition, self.day = [], edition, date(2026, 1, 1)
        self._members = 0
        self.rival(rank)

    def rival(self, rank):
        if rank:
            self.history.insert(0, Grant(self._members, None, grants.imported(rank)))
        self._members += 1
        return self._members - 1

    def play(self, rival, handicap="平手", *, gives=False, result="win", times=1, **facts):
        """A rival who is given as a rank is a new one for each game."""
        sides = ["white", "black"] if gives else ["black", "white"]
        winner = {"win": sides[0], "loss": sides[1], "draw": None}[result]
        for _ in range(times):
            other = self.rival(rival) if isinstance(rival, str) else rival
            players = (other, HERO) if gives else (HERO, other)
            self.day += timedelta(days=1)
            self.history.append(Played(next(_NUMBERS), self.day, *players, handicap, winner, **facts))
        return self

    @property
    def careers(self):
        return rebuild(range(self._members), self.history, self.edition).careers

    @property
    def people(self):
        return {number: Person(f"架空{number}", career.level) for number, career in self.careers.items()}

    @property
    def career(self):
        return self.careers[HERO]

    @property
    def rank(self):
        return self.career.rank

    @property
    def reasons(self):
        return [why.code for _, why in self.career.uncounted()]

    @property
    def way(self):
        return self.career.way_forward(self.edition, self.people)


def ranked(club, rank, **options):
    member = club.member(**options)
    club.change(lambda: (awarding.note_ranks_brought([(member.id, rank)]), awarding.settle([member.id])))
    return member


def rank_of(member):
    return member.get(f"/members/{member.name}")["chushogi"]["rank"]


def days_from_now(days):
    return (datetime.now(TOKYO) + timedelta(days=days)).date().isoformat()


class Director:
    def __init__(self, club, roles=(Role.DIRECTOR,), member=None, pages=None):
        self.club, self.member = club, member or club.member(roles=roles)
        self.pages = pages or club.visitor(self.member)

    def post(self, path, **fields):
        return self.pages.post(f"/ranks/{path}", "/account/password", **fields)

    def do(self, path, **fields):
        return words(self.post(path, **fields))

    def read(self, path):
        return self.pages.read(f"/ranks/{path}")

    def found(self, path, pattern):
        return re.findall(pattern, self.pages.get(f"/ranks/{path}").text, re.S)

    def open(self, entrants, kind="meeting", system="round_robin", series=None):
        """Answers the event's path."""
        opened = self.post("events/open", series=series or self.club.unused_name(), kind=kind, system=system)
        event = opened.url.path.removeprefix("/ranks/")
        for entrant in entrants:
            self.do(f"{event}/entries", name=entrant.name)
        return event

    def today(self):
        """By the server's calendar."""
        return self.found("results/new", r'name="day" value="([\d-]+)"')[0]

    def pair(self, event, days=0, **choices):
        """Answers the paths of the new round's boards."""
        before = self.boards(event)
        [seen] = self.found(f"{event}/pair", r'name="seen" value="([\d-]+)"')
        self.do(f"{event}/pair", seen=seen, **{"last_day": days_from_now(days)} | choices)
        return [board for board in self.boards(event) if board not in before]

    def boards(self, event):
        return self.found(event, r"/ranks/(boards/\d+)")

    def game(self, board):
        return int(self.found(board, r'href="/games/(\d+)"')[0])

    def report(self, board, winner, how="played", seen=0, **fields):
        """`winner` is a member, or else `draw` or `neither`."""
        if not isinstance(winner, str):
            [black, _] = self.found(board, r'class="name"[^>]*>(.*?)<')
            winner = "black" if black == winner.name else "white"
        return self.do(board, winner=winner, how=how, seen=seen, **{"day": days_from_now(0)} | fields)

    def enter(self, black, white, winner="black", days_ago=0, **fields):
        """A game outside any event. Answers the page that follows."""
        usual = {"kind": "meeting", "handicap": "平手", "how": "played", "day": days_from_now(-days_ago)}
        usual["is_another"] = "on"
        return self.post("results/new", black=black.name, white=white.name, winner=winner, **usual | fields)

    def decide(self, result, answer):
        [finding] = re.findall(r'action="/ranks/(findings/\d+)"', self.pages.get(result.url.path).text)
        return self.do(finding, answer=answer)
