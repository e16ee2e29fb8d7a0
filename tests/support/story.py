"""A chu shogi history for the rulebook's tests."""

from datetime import date, timedelta
from itertools import count

from kiin.rulebooks.chushogi_ranks import grants
from kiin.rulebooks.chushogi_ranks.edition import FIRST_EDITION
from kiin.rulebooks.chushogi_ranks.history import Grant, Played
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.tally import Person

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
