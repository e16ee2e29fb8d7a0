"""Uses a club of its own in Japanese, and prints the English that it meets as JSON.

Usage: python -m tests.language [PART-OF-A-RULE]
"""

import json
import sys

from tests.access import world


def main(part=""):
    with world.served() as url:
        # Django is set up only now.
        from tests.language import tour

        found = tour.everything(url, part)
    print(json.dumps(found, ensure_ascii=False, indent=1))


main(*sys.argv[1:])
