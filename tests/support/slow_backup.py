"""`kiin`, with a backup that goes on writing in its scratch folder, as a large club's does.

An `endless` one never ends. A `nearly-done` one ends just after the server has begun to wait for it.

Usage: python slow_backup.py endless|nearly-done ARGUMENTS...
"""

import sys
import threading
from itertools import cycle

from kiin.cli import main
from kiin.storage.engines.sqlite import Sqlite

_copy_to = Sqlite.copy_to
_may_end = threading.Event()


def copy_slowly(database, folder):
    print("A copy has begun", flush=True)
    parts = cycle(range(1000))
    while not _may_end.is_set():
        (folder / f"part-{next(parts)}").touch()
    _copy_to(database, folder)


def end_once_waited_for():
    from kiin.worker import daily

    let_finish = daily.let_finish

    def wait():
        threading.Timer(0.3, _may_end.set).start()
        let_finish()

    # However busy the machine is.
    daily._STOPPING_SECONDS = 15
    daily.let_finish = wait


if __name__ == "__main__":
    Sqlite.copy_to = copy_slowly
    if sys.argv[1] == "nearly-done":
        end_once_waited_for()
    main(sys.argv[2:])
