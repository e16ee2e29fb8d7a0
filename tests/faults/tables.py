"""Two players who play one game after another, and repeat and reconnect as the API's page says."""

import asyncio
import time
from contextlib import suppress
from itertools import count

from kiin.catalogue import game_kind
from tests.faults.founding import ABSENCE
from tests.faults.journal import ACKNOWLEDGED, IN_DOUBT, TRY_AGAIN, Loss
from tests.faults.seats import PAUSE, SocketSeat

_SIDES = ("black", "white")
_PLIES = (4, 30)
_CHATTINESS = 0.3
_LOOK_SECONDS = 0.3


class Table:
    """Its players never run out of time or stay away, so only the server could make them lose that way."""

    def __init__(self, players, seat_kinds, terms, chance):
        self.players, self.seats, self.steps = players, {}, 0
        self.is_timed = terms["clock"] != "correspondence"
        self._seat_kinds, self._terms, self._chance = seat_kinds, terms, chance
        self._is_closing, self._hurry = False, asyncio.Event()
        self._journal, self._numbers = players[0].journal, count(1)
        self._sittings, self._asked_at, self._games_played = {}, None, 0

    async def run(self):
        while not self._is_done:
            game = await self._begin()
            self._journal.note_game(game)
            named = {player.name: player for player in self.players}
            self.seats = {
                side: kind(named[game[side]], game)
                for side, kind in zip(_SIDES, self._seat_kinds, strict=True)
            }
            async with asyncio.TaskGroup() as group:
                self._sittings = {
                    side: group.create_task(seat.sit())
                    for side, seat in self.seats.items()
                    if isinstance(seat, SocketSeat)
                }
                await self._play(game)
                for side, sitting in list(self._sittings.items()):
                    await self._until(self.seats[side], lambda seen: False)
                    sitting.cancel()
            self._games_played += 1

    def hurry(self):
        """Cuts the thinking short. Players take their time otherwise, which spares the CPU."""
        self._hurry.set()

    def close(self):
        self._is_closing = True
        self.hurry()

    @property
    def _is_done(self):
        """However short the run, each table sees one game to its end."""
        return self._is_closing and self._games_played

    async def _think(self, seconds):
        self._hurry.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurry.wait(), 0 if self._is_closing else seconds)

    async def _begin(self):
        """After an unanswered call, it looks for the challenge or the game that it may have made."""
        challenger, rival = self.players
        self._asked_at = time.monotonic()
        while True:
            if offered := await rival.read("/challenges"):
                _, game = await rival.call("POST", f"/challenges/{offered[-1]['id']}/accept")
                if game:
                    return game
            elif started := await rival.read("/games"):
                return await rival.read(f"/games/{started[0]['id']}")
            elif (await challenger.call("POST", "/challenges", self._terms | {"opponent": rival.name}))[1]:
                continue
            await asyncio.sleep(PAUSE)

    async def _play(self, game):
        position, faults_seen = game_kind(game["game"]).start(game["setup"]), self._journal.faults.total()
        for ply in range(self._chance.randint(*_PLIES)):
            seat = self.seats[position.turn]
            await self._until(seat, lambda seen, ply=ply: len(seen["moves"]) >= ply)
            if seat.game["result"] or (self._is_closing and ply >= _PLIES[0]):
                break
            await self._think(self._chance.uniform(0.4, 1) * (1 if self.is_timed else 4))
            if self.is_timed and self._chance.random() < _CHATTINESS:
                await self._say(seat)
            if game["rated"] and faults_seen != (faults_seen := self._journal.faults.total()):
                # A player who would gladly win by the opponent's bad luck.
                await self._send(seat, {"type": "claim"}, "no_right_to_claim")
            await self._move(seat, position, ply)
            if seat.game["result"]:
                return
            position = position.play(seat.game["moves"][ply])
            self.steps += 1
        await self._resign(self.seats[position.turn])

    async def _move(self, seat, position, ply):
        """A move in doubt is repeated. One that was not stored gives way to another, so it would show."""
        legal = [move for move in position.legal_moves() if move != "pass"]
        move, is_in_doubt = self._chance.choice(legal), False
        while not seat.game["result"]:
            excuses = ["wrong_ply"] if is_in_doubt else []
            answer = await self._send(seat, {"type": "move", "move": move, "ply": ply}, *excuses)
            if answer in IN_DOUBT:
                is_in_doubt = True
            elif answer not in TRY_AGAIN:
                break
            elif not is_in_doubt:
                move = self._chance.choice(legal)
        if is_in_doubt and answer == ACKNOWLEDGED:
            # The event may have been the first attempt's, and then a refusal is still to come.
            seat.drop()
        await self._until(seat, lambda seen: len(seen["moves"]) > ply)

    async def _say(self, seat):
        """Never repeated, as nothing would tell the server that it is a repeat."""
        await self._send(seat, {"type": "chat", "text": f"message {next(self._numbers)}"})

    async def _resign(self, seat):
        while not seat.game["result"]:
            if await self._send(seat, {"type": "resign"}) == "game_over":
                await self._until(seat, lambda seen: False)

    async def _send(self, seat, action, *excuses):
        answer = await seat.act(action)
        self._journal.note_answer(seat.game["id"], action, answer)
        if answer in IN_DOUBT | TRY_AGAIN:
            await asyncio.sleep(PAUSE)
        elif answer not in (ACKNOWLEDGED, "game_over", "time_is_up", *excuses):
            self._journal.surprises.append(f"In game {seat.game['id']}, {action} was refused: {answer}")
        return answer

    async def _until(self, seat, is_so):
        """Or until the game has ended."""
        while not (seat.game["result"] or is_so(seat.game)):
            await seat.look()


class SleepersTable(Table):
    """Black never moves, and so shows how long the clock really ran."""

    async def _play(self, game):
        self._journal.courted[game["id"]] = Loss("time", self._asked_at, game["clock"]["byoyomi"])
        white = self.seats["white"]
        while not (white.game["result"] or self._is_done):
            await asyncio.sleep(_LOOK_SECONDS)
            await white.look()
        await self._resign(white)


class LeaversTable(Table):
    """Black walks out, and White keeps claiming the win."""

    async def _play(self, game):
        black, white = self.seats["black"], self.seats["white"]
        position = game_kind(game["game"]).start(game["setup"])
        await self._move(black, position, 0)
        await self._until(white, lambda seen: seen["moves"])
        if not white.game["result"]:
            await self._move(white, position.play(white.game["moves"][0]), 1)
        # Whatever Black had been away before counts too.
        self._journal.courted[game["id"]] = Loss("absence", self._asked_at, ABSENCE)
        self._sittings.pop("black").cancel()
        while not white.game["result"]:
            if self._is_done:
                await self._resign(white)
            elif await self._send(white, {"type": "claim"}, "no_right_to_claim") != ACKNOWLEDGED:
                await asyncio.sleep(_LOOK_SECONDS)
                await white.look()
