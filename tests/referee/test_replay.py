"""Random commands, sensible or not, against the log that they leave."""

import random
from functools import reduce
from typing import get_args

import msgspec

from kiin.catalogue import new_game
from kiin.games.protocol import SIDES
from kiin.presentation.wording import explained
from kiin.referee import commands as c
from kiin.referee.events import Event, Extended, Reopened, Unsaid
from kiin.referee.evolve import evolve
from kiin.referee.terms import Terms
from kiin.rulings import Refused
from tests.support.refereed import Game

POINTS = ["A1", "A2", "A3", "B1", "B2", "B3", "C1", "C2", "Z0"]


def random_command(chance, game):
    side, point = chance.choice(SIDES), chance.choice(POINTS)
    dead = chance.choice([game.state.dead, game.state.dead, (point,)])
    weights = [
        (game.move(point), 30),
        (game.move("pass"), 15),
        (c.Move(side, point, chance.randrange(5)), 2),
        (c.Resign(side), 0.3),
        (c.Offer(side), 1),
        (c.Decline(side), 2),
        (c.Claim(side), 1),
        (c.Mark(chance.choice([side, None]), dead), 4),
        (c.MarkGroup(side, point, chance.random() < 0.7), 4),
        (c.Accept(side, dead), 6),
        (c.Resume(side), 4),
        (c.Refer(side), 1),
        (c.Settle("森", chance.choice([dead, None]), "理由"), 3),
        (c.Say("山田", "よろしく"), 1),
        (c.Connect(side), 6),
        (c.Disconnect(side), 3),
        (c.Interrupt(game.now - chance.randrange(100_000)), 1),
        (c.Expire(), 3),
    ]
    return chance.choices(*zip(*weights, strict=True))[0]


def stored(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def test_any_commands_are_refused_in_words_or_leave_a_log_that_replays_to_the_same_state():
    chance = random.Random(1)
    kinds, endings = set(), set()
    for _ in range(200):
        game = Game(chance.choice(["hayago", "jikkuri", "correspondence"]), stones=chance.choice([0, 1, 4]))
        for _ in range(80):
            game.wait(ms=chance.choice([0, 1, 900, 5000, 30_000, 90_001, -2000]))
            try:
                game.do(random_command(chance, game), seq=chance.choice([None] * 8 + [game.state.seq, 3]))
            except Refused as refused:
                assert "{" not in explained(refused.ruling, "en")
        events = stored(game.events, list[Event])
        assert events == game.events
        replayed = reduce(evolve, events, new_game(stored(game.terms, Terms)))
        # Each game has a book object of its own, so books are compared by their edition.
        assert replayed.book.edition == game.state.book.edition
        assert msgspec.structs.replace(replayed, book=game.state.book) == game.state
        kinds |= set(map(type, events))
        endings |= {game.result[1]} if game.result else set()

    # The walk proves little unless it reaches everything.
    # Only a league game has a last moment, and only an officer removes a message.
    assert kinds == set(get_args(Event)) - {Extended, Reopened, Unsaid}
    assert endings >= {"resigned", "lost_on_time", "win_claimed", "agreed_no_result", "counted", "voided"}
