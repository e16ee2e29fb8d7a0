"""`kiin`, with a backup that goes on writing in its scratch folder for some seconds, as a large club's does.

Usage: python slow_backup.py SECONDS ARGUMENTS...
"""

import sys
import time
from itertools import count

from kiin.cli import main
from kiin.storage.engines.sqlite import Sqlite

_copy_to = Sqlite.copy_to


def copy_slowly(database, folder):
    end = time.monotonic() + float(sys.argv[1])
    print("A copy has begun", flush=True)
    for part in count():
        (folder / f"part-{part % 1000}").touch()
        if time.monotonic() > end:
            break
    _copy_to(database, folder)


if __name__ == "__main__":
    Sqlite.copy_to = copy_slowly
    main(sys.argv[2:])
