"""The faults. Each is over when its coroutine returns, but for those of the mail and the wall clock."""

import asyncio
import json
import os
import signal

from tests.faults.founding import BYOYOMI
from tests.faults.processes import until
from tests.faults.seats import SocketSeat

# Charged to a player, an outage this long would lose them the game.
LONG = BYOYOMI + 0.5
# PostgreSQL takes the write lock from a frozen worker sooner than this.
VERY_LONG = 18
MOST_STEP = 2 * 3600


class Mishaps:
    def __init__(self, premises, tables, journal, chance):
        self._premises, self._processes = premises, premises.processes
        self._tables, self._journal, self._chance = tables, journal, chance
        self._stalled = []

    @property
    def kills(self):
        return sum(count for name, count in self._journal.faults.items() if "killed" in name)

    async def kill_server(self, seconds=0):
        await self._strike("server killed")
        self._processes.kill()
        with self._journal.outage():
            await asyncio.sleep(seconds)
        await self._processes.serve()

    async def kill_starting_server(self):
        """Before, while or just after it has told its games of the last outage."""
        await self._strike("server killed")
        self._processes.kill()
        await self._processes.begin_to_serve()
        await asyncio.sleep(self._processes.seconds_to_start * self._chance.uniform(0.5, 1.1))
        self._count("server killed while starting")
        self._processes.kill()
        await self._processes.serve()

    async def kill_worker(self):
        victim = await self._a_worker()
        await self._strike("worker killed")
        os.kill(victim, signal.SIGKILL)

    async def freeze_worker(self, seconds):
        victim = await self._a_worker()
        await self._strike("worker frozen")
        os.kill(victim, signal.SIGSTOP)
        await asyncio.sleep(seconds)
        os.kill(victim, signal.SIGCONT)

    async def freeze_writer(self, seconds):
        """Freezes a worker while it holds the write lock, so that no other can store anything."""

        async def is_caught():
            self._hurry()
            os.kill(victim, signal.SIGSTOP)
            await asyncio.sleep(0.15)
            if await asyncio.to_thread(self._premises.database.is_held_up):
                return True
            os.kill(victim, signal.SIGCONT)
            return False

        victim = await self._a_worker()
        await until(is_caught, "a worker to be caught writing", 120)
        self._count("worker frozen while writing")
        await asyncio.sleep(seconds)
        os.kill(victim, signal.SIGCONT)

    async def restart_database(self, mode, seconds=0):
        await self._strike(f"PostgreSQL restarted ({mode})")
        await self._premises.database.stop(mode)
        with self._journal.outage():
            await asyncio.sleep(seconds)
        await self._premises.database.start()

    async def fill_disk(self, seconds):
        """A database goes on for a while in space that it has already. `seconds` count from a refusal."""

        async def has_refused():
            self._hurry()
            return self._journal.tally["not_stored"] > before

        before = self._journal.tally["not_stored"]
        disk, writer_pid = self._premises.disk, self._premises.writer_pid
        if not disk.can_fill(writer_pid):
            self._count("disk not filled, for want of permission")
            return
        await self._strike(f"disk filled ({disk.name})")
        with disk.full(writer_pid):
            await until(has_refused, "the full disk to refuse a write")
            await asyncio.sleep(seconds)
        await self._premises.database.start()

    async def stop_mail(self):
        self._count("mail server stopped")
        await asyncio.to_thread(self._premises.post.stop)

    async def start_mail(self):
        await asyncio.to_thread(self._premises.post.start)

    async def step_clock(self, seconds_ahead):
        await self._strike("wall clock stepped")
        self._processes.set_wall_clock(seconds_ahead)

    async def drop_client(self):
        await self._strike("client dropped")
        self._a_socket().drop()

    async def stall_client(self):
        """A socket stops reading for a second, and a call stops one byte short of its end for good."""
        await self._strike("client stalled")
        seat = self._a_socket()
        seat.stall(1)
        action = {"type": "chat", "text": f"cut short {self._journal.faults.total()}"}
        self._journal.note_answer(seat.game["id"], action, "cut_short")
        body = json.dumps(action)
        headers = seat.player.headers | {
            "Host": "127.0.0.1",
            "Content-Type": "application/json",
            "Content-Length": len(body) + 1,
        }
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        _, line = await asyncio.open_connection("127.0.0.1", self._processes.port)
        line.write(f"POST /api/games/{seat.game['id']}/actions HTTP/1.1\r\n{head}\r\n{body}".encode())
        self.hang_up()
        self._stalled.append(line)

    def hang_up(self):
        while self._stalled:
            self._stalled.pop().close()

    async def _strike(self, name):
        """Returns while actions are on their way, so that the fault falls among them."""
        self._hurry()
        await asyncio.sleep(self._chance.uniform(0, 0.04))
        self._count(name)

    def _count(self, name):
        self._journal.faults[name] += 1
        self._processes.note(name)

    def _hurry(self):
        # Drawing a letter's board takes most of the CPU that a move by post does.
        is_post_too = self._journal.faults.total() % 3 == 0
        for table in self._tables:
            if table.is_timed or is_post_too:
                table.hurry()

    async def _a_worker(self):
        return self._chance.choice(await until(self._processes.all_workers, "the workers to be replaced"))

    def _a_socket(self):
        seats = [seat for table in self._tables for seat in table.seats.values()]
        return self._chance.choice([seat for seat in seats if isinstance(seat, SocketSeat)])
