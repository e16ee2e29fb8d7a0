"""Walks a club of its own, and prints the faults of each kind as JSON.

Usage: python -m tests.access [PART-OF-A-RULE]
"""

import json
import sys

from tests.access import world


def main(part=""):
    with world.served() as url:
        from tests.access import walk

        faults = walk.everything(url, part)
    print(json.dumps(faults, ensure_ascii=False, indent=1))


main(*sys.argv[1:])
