"""Ports that stay free until their server starts, and while it is down.

The system may give out a port of its own choosing again at once, so these lie below its range.
"""

import os
import socket
from contextlib import suppress
from itertools import count

_FIRST, _FOR_A_WORKER, _WORKERS = 20_000, 2_000, 6
_worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) % _WORKERS
# Two runs on one machine start at different places.
_turns = count(os.getpid() * 331)


def free_port():
    for _ in range(_FOR_A_WORKER):
        port = _FIRST + _worker * _FOR_A_WORKER + next(_turns) % _FOR_A_WORKER
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("No port is free")
