"""Walks a club of its own, and prints the faults of each kind as JSON. A process can open only one club.

Usage: python -m tests.access [PART-OF-A-RULE]
"""

import json
import os
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from kiin.site.club import open_club
from tests.access import conditions
from tests.support import postgres
from tests.support.server import Server


def main(part=""):
    os.environ["KIIN_RATE_LIMITS"] = "off"
    conditions.set_up(shift := conditions.shift_to_november())
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="kiin-access-"))
        stack.callback(postgres.drop_all)
        os.environ |= postgres.environment(["--data", folder])
        stack.enter_context(open_club(Path(folder)))
        # Django is set up only now.
        from tests.access import objects, walk

        objects.furnish()
        command = (sys.executable, "-m", "tests.access.conditions", shift)
        with Server("--data", folder, command=command) as server:
            faults = walk.everything(server.url, part)
    print(json.dumps(faults, ensure_ascii=False, indent=1))


main(*sys.argv[1:])
