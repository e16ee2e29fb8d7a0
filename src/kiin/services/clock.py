"""The server's time, which is the only time that the referee is told."""

import time

# Counting from the start with a monotonic clock, a step of the wall clock costs no player any time.
_origin = time.time_ns() - time.monotonic_ns()


def now() -> int:
    """Milliseconds since 1970."""
    return (_origin + time.monotonic_ns()) // 1_000_000
