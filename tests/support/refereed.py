"""A game driven through the referee, with a clock that moves only when a test says so."""

import pytest
from msgspec.structs import replace

from kiin.catalogue import CHUSHOGI, GO, SHOGI, book_for, new_game
from kiin.referee import commands as c
from kiin.referee.clock import SECOND
from kiin.referee.decide import decide
from kiin.referee.events import Started
from kiin.referee.evolve import evolve
from kiin.referee.terms import Proposal
from kiin.referee.timing import advance
from kiin.rulings import Refused

START = 1_800_000_000_000

# Black's wall on the E line encloses 36 points and White's on the F line 27.
WALLS = " ".join(f"E{row} F{row}" for row in range(1, 10))


class Game:
    def __init__(self, clock="hayago", **setup):
        proposal = Proposal(GO, False, clock, {"size": 9, **setup}, "black")
        self._begin(book_for(proposal).pair(proposal, None, None).terms)

    def _begin(self, terms):
        self.terms = terms
        self.now = START
        self.events = [Started(START)]
        self.state = evolve(new_game(self.terms), self.events[0])

    def wait(self, seconds=0, ms=0):
        self.now += seconds * SECOND + ms
        return self

    def do(self, *commands, seq=None):
        for command in commands:
            for event in decide(self.state, command, self.now, seq):
                self.events.append(event)
                self.state = evolve(self.state, event)
        return self

    def move(self, move):
        return c.Move(self.state.position.turn, move, len(self.state.moves))

    def play(self, moves):
        for move in moves.split():
            self.do(self.move(move))
        return self

    def connect(self):
        return self.do(c.Connect("black"), c.Connect("white"))

    def agree(self, *dead):
        return self.do(c.Mark("black", dead), c.Accept("black", dead), c.Accept("white", dead))

    def refusal(self, command, seq=None):
        with pytest.raises(Refused) as refused:
            decide(self.state, command, self.now, seq)
        return refused.value.ruling

    def may_claim(self, side):
        return advance(self.state, self.now).seat(side).may_claim

    @property
    def result(self):
        """The winner and the ruling's code, or None while the game goes on."""
        outcome = self.state.outcome
        return outcome and (outcome.winner, outcome.ruling.code)


class Shogi(Game):
    game = SHOGI

    def __init__(self, rules="standard", clock="correspondence", ends_at=None, **setup):
        proposal = Proposal(self.game, False, clock, setup, "black", rules)
        self._begin(replace(book_for(proposal).pair(proposal, None, None).terms, ends_at=ends_at))


class ChuShogi(Shogi):
    game = CHUSHOGI

    def __init__(self, rules="federation", **terms):
        super().__init__(rules, **terms)


def counting(**options):
    """Two walls and a white chain on B2 and B3 inside Black's side, after both have passed."""
    return Game(**options).play(f"{WALLS} pass B2 pass B3 pass pass")
