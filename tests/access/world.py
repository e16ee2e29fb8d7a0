"""A club of its own with a server, in which `objects` can make whatever a rule names.

A process can open only one club, so whatever uses this runs apart from the tests.
"""

import os
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from kiin.site.club import open_club
from tests.access import conditions
from tests.support import postgres
from tests.support.server import Server


@contextmanager
def served():
    """Gives the server's address. Django is set up only inside."""
    os.environ["KIIN_RATE_LIMITS"] = "off"
    conditions.set_up(shift := conditions.shift_to_november())
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="kiin-access-"))
        stack.callback(postgres.drop_all)
        os.environ |= postgres.environment(["--data", folder])
        stack.enter_context(open_club(Path(folder)))
        from tests.access import objects

        objects.furnish()
        command = (sys.executable, "-m", "tests.access.conditions", shift)
        with Server("--data", folder, command=command) as server:
            yield server.url
