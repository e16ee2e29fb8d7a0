"""Limits for a process that reads what somebody has sent."""

import sys
from contextlib import suppress


def limit_memory(most: int) -> None:
    if sys.platform != "win32":
        import resource

        # A system may refuse, or have a lower limit already.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (most, most))
