"""Challenges and games. The player has Black."""

from functools import cache

import msgspec

from kiin.referee import commands as c
from kiin.referee.terms import Proposal
from kiin.services import actions, challenges, clock, conditionals, games, play, starting
from kiin.services.store import log, writer
from tests.access.objects.people import bystander, persona

GO = Proposal("go", False, "correspondence", {"size": 9}, "black")
_SHOGI = Proposal("shogi", False, "correspondence", colour="black")
_CHUSHOGI = Proposal("chushogi", False, "correspondence", colour="black")
_OPENED = (c.Move("black", "7g7f", 0),)
# With the dead stones marked at once, the server spends nothing on proposing them.
_COUNTED = (
    c.Move("black", "E5", 0),
    c.Move("white", "pass", 1),
    c.Move("black", "pass", 2),
    c.Mark("white", ()),
)


def started(proposal, *commands, black=None):
    players = black or persona("player"), persona("opponent")

    def unit():
        game_id = starting.start(challenges.pair(proposal, *players).terms, *players).id
        for command in commands:
            play.apply(log.current(game_id), command, clock.wall())
        return game_id

    return writer.run(unit)


def challenge():
    return challenges.offer(persona("player"), persona("opponent").name, GO).id


def open_challenge():
    return challenges.offer(bystander(), None, GO).id


def pairing():
    return msgspec.json.encode(challenges.pair(GO, persona("player"), persona("opponent"))).decode()


def playing():
    return started(GO)


def offered():
    return started(GO, c.Offer("white"))


def counting():
    return started(GO, *_COUNTED)


def referred():
    return started(GO, *_COUNTED, c.Refer("black"))


def referred_by_officer():
    return started(GO, *_COUNTED, c.Refer("black"), black=persona("go_officer"))


def waiting():
    """Shogi, with the opponent to move."""
    return started(_SHOGI, *_OPENED)


def prepared():
    conditionals.set_lines(persona("player"), game_id := waiting(), 1, [["3c3d", "2g2f"]])
    return game_id


def idle_member():
    """With no game that would keep them from leaving."""
    for each in games.unfinished(member := persona("member")):
        play.act(member, each.id, actions.Simple(type="resign"))
    return member


def casual_game():
    return started(_CHUSHOGI, c.Resign("white"))


@cache
def game():
    return waiting()


@cache
def referred_game():
    return counting()


@cache
def finished_game():
    return started(GO, _COUNTED[0], c.Resign("white"))
