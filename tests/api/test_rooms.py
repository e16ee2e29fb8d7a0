"""The order in which a game's sockets are told, which a client cannot see from outside."""

import asyncio
import json
from types import SimpleNamespace

from kiin.catalogue import book_for, new_game
from kiin.live.rooms import Rooms, Watcher
from kiin.referee.events import Moved
from kiin.referee.match import Entry, Match, Player
from kiin.referee.terms import Proposal

BLACK, WHITE, CROWD = 1, 2, range(3, 103)


class Room:
    def __init__(self):
        proposal = Proposal("go", rated=False, clock="jikkuri", colour="black")
        state = new_game(book_for(proposal).pair(proposal, None, None).terms)
        self.match = Match(1, Player(BLACK, "b", None), Player(WHITE, "w", None), state)
        self.rooms, self.told = Rooms(), []

    def enter(self, member_id):
        def put(text):
            if (message := json.loads(text))["type"] == "move":
                self.told.append((member_id, message["move"]))

        socket = SimpleNamespace(language="en", put=put)
        self.rooms.enter(1, watcher := Watcher(socket, SimpleNamespace(id=member_id), is_page=False))
        return watcher

    def move(self, point):
        event = Moved(0, self.match.state.position.turn, point, self.match.length)
        self.match = self.match.after(event)
        self.rooms.tell([Entry(event, self.match)])

    def heard_by(self, member_id):
        return [move for each, move in self.told if each == member_id]


async def let_the_loop_turn():
    for _ in range(2 * len(CROWD)):
        await asyncio.sleep(0)


def test_players_hear_a_reply_before_a_crowd_has_heard_the_move_and_the_crowd_misses_nothing():
    async def watch():
        room = Room()
        for member_id in (*CROWD, BLACK, WHITE):
            room.enter(member_id).begin(room.match)
        room.move("Q16")
        await asyncio.sleep(0)
        room.move("D4")
        assert room.heard_by(BLACK) == room.heard_by(WHITE) == ["Q16", "D4"]
        assert 0 < sum(bool(room.heard_by(each)) for each in CROWD) < len(CROWD) / 2
        await let_the_loop_turn()
        assert all(room.heard_by(each) == ["Q16", "D4"] for each in CROWD)

    asyncio.run(watch())


def test_a_spectator_is_not_told_late_of_a_move_that_the_game_it_was_sent_already_had():
    async def watch():
        room = Room()
        latecomer = room.enter(CROWD[0])
        room.move("Q16")
        latecomer.begin(room.match)
        room.move("D4")
        await let_the_loop_turn()
        assert room.heard_by(CROWD[0]) == ["D4"]

    asyncio.run(watch())
