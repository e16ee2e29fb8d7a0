"""Two sockets playing a game's moves, and timing each from one player to the other."""

import asyncio
import re
from contextlib import asynccontextmanager
from time import perf_counter

from benchmarks.load.sockets import Client, close_all, open_all

_PLY = re.compile(rb'"ply":(\d+)')


class Player(Client):
    def __init__(self, route, game, side):
        super().__init__(route, game.table.game_id, game.table.players[side])
        self._game, self._side, self._played = game, side, 0

    def hear(self, message):
        # A move names the moves before it, and a page's view those played so far.
        if not (ply := _PLY.search(message)):
            return
        played = int(ply[1]) + message.startswith(b'{"type":"move"')
        if played > self._played:
            self._played = played
            if played % 2 == self._side:
                self._game.arrived(played)
            if played == len(self._game.table.moves):
                self.done.set_result(None)


class Game:
    """`due` gives the second, from the start, before which a move is not made."""

    def __init__(self, route, table, due=lambda ply: 0):
        self.table, self._due = table, due
        self.players = [Player(route, self, side) for side in (0, 1)]
        self.waits = []

    async def play(self):
        self._began = perf_counter()
        self._think(0)
        await asyncio.gather(*(player.done for player in self.players))

    def arrived(self, played):
        self.waits.append(perf_counter() - self._sent)
        if played < len(self.table.moves):
            self._think(played)

    def _think(self, ply):
        left = self._began + self._due(ply) - perf_counter()
        if left > 0:
            asyncio.get_running_loop().call_later(left, self._move, ply)
        else:
            self._move(ply)

    def _move(self, ply):
        self._sent = perf_counter()
        move = self.table.moves[ply].encode()
        self.players[ply % 2].send(b'{"type":"move","move":"%b","ply":%d}' % (move, ply))


@asynccontextmanager
async def seated(server, games):
    players = [player for game in games for player in game.players]
    await open_all(server.port, players)
    yield
    close_all(players)


async def play(games):
    """Answers every move's wait, in milliseconds and in order of length."""
    await asyncio.gather(*(game.play() for game in games))
    return sorted(wait * 1000 for game in games for wait in game.waits)


def cut(table, moves):
    return table._replace(moves=table.moves[:moves])
