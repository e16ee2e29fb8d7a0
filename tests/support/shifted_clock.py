"""`kiin`, with its clock put forward by the milliseconds in a file, so that no test waits for minutes.

Usage: python shifted_clock.py FILE ARGUMENTS...
"""

import mmap
import sys
from pathlib import Path

from kiin.cli import main
from kiin.services import clock

if __name__ == "__main__":
    with Path(sys.argv[1]).open("r+b") as file:
        shift = memoryview(mmap.mmap(file.fileno(), 8)).cast("q")
    real_now, real_wall = clock.now, clock.wall
    clock.now = lambda: real_now() + shift[0]
    clock.wall = lambda: real_wall() + shift[0]
    main(sys.argv[2:])
