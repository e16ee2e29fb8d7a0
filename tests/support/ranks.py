"""A director of chu shogi ranks at work on a running club."""

import re
from datetime import datetime, timedelta

from kiin.services.ranks import awarding
from kiin.storage.models import Role
from tests.support.league import TOKYO
from tests.support.two_steps import confirmed
from tests.support.visitor import words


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

    def correct(self, path, **fields):
        """Answers the words of the preview, and of the page that follows its confirmation."""
        return confirmed(lambda **more: self.post(path, **fields, **more))

    def decide(self, result, answer):
        [finding] = re.findall(r'action="/ranks/(findings/\d+)"', self.pages.get(result.url.path).text)
        return self.do(finding, answer=answer)
