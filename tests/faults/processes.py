"""The server's processes, as an operator and a failing machine see them."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx

from tests.support.processes import children_of, has_ended

_ROOT = Path(__file__).parents[2]


class NeverHappened(Exception):
    pass


async def until(look, what, seconds=60):
    """The first true answer of the coroutine function `look`."""
    end = time.monotonic() + seconds
    while not (answer := await look()):
        if time.monotonic() > end:
            raise NeverHappened(f"Waited {seconds} s in vain for {what}")
        await asyncio.sleep(0.03)
    return answer


def reserved_port(stack):
    """While its server is down, no other program is given this port."""
    holder = stack.enter_context(socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Processes(ExitStack):
    """One command at a time, on the club in `data`. All that they print goes to `log`."""

    def __init__(self, folder, data, settings, workers):
        super().__init__()
        self.log, self._step = folder / "printed.log", folder / "step"
        self.log.touch()
        self._step.write_bytes(bytes(8))
        self.port, self.pid, self._workers = reserved_port(self), None, workers
        self.url, self.seconds_to_start = f"http://127.0.0.1:{self.port}", None
        others = {name: value for name, value in os.environ.items() if not name.startswith("KIIN_")}
        self._launcher = self.enter_context(
            subprocess.Popen(
                [sys.executable, "-m", "tests.faults.launcher", self._step, self.log],
                cwd=_ROOT,
                env=others | settings | {"KIIN_DATA": str(data), "KIIN_RATE_LIMITS": "off"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                start_new_session=True,
            )
        )
        self.callback(self.kill)

    async def run(self, *arguments, module="kiin.cli"):
        """Answers the command's exit status, and what it printed."""
        printed_before = self.log.stat().st_size
        self._launch(module, *arguments)
        status = await self._ending()
        return status, self.log.read_bytes()[printed_before:].decode()

    async def begin_to_serve(self):
        async def is_port_free():
            return not is_listening(self.port)

        await until(is_port_free, "the last server's port")
        self._launch("kiin.cli", "serve", "--port", self.port, "--workers", self._workers)

    async def serve(self):
        async def is_healthy():
            if has_ended(self.pid):
                raise NeverHappened(f"The server did not start:\n{self.log.read_text()[-3000:]}")
            with suppress(httpx.TransportError):
                return (await http.get(f"{self.url}/healthz")).is_success

        await self.begin_to_serve()
        began = time.monotonic()
        async with httpx.AsyncClient(trust_env=False, verify=False) as http:
            await until(is_healthy, "a healthy server")
        self.seconds_to_start = time.monotonic() - began

    def kill(self):
        """SIGKILL to the whole group. Answers the exit status of its leader."""
        if self.pid:
            self.pid = None
            return self._ask("")
        return None

    async def all_workers(self):
        """None while one is missing."""
        living = [pid for pid in children_of(self.pid) if not has_ended(pid)]
        return living if len(living) == self._workers else None

    def note(self, text):
        """A line of the suite's own among the servers'."""
        with self.log.open("a") as log:
            print(f"-- {time.strftime('%X')} {text}", file=log)

    def set_wall_clock(self, seconds_ahead):
        with self._step.open("r+b") as file:
            file.write(int(seconds_ahead * 1000).to_bytes(8, sys.byteorder, signed=True))

    def _launch(self, *command):
        self.pid = self._ask(json.dumps([*map(str, command)]))

    async def _ending(self):
        async def is_over():
            return has_ended(self.pid)

        await until(is_over, "a command to end", 600)
        return self.kill()

    def _ask(self, line):
        print(line, file=self._launcher.stdin, flush=True)
        return int(self._launcher.stdout.readline())
