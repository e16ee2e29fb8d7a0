"""`kiin`, with its clock put forward by the milliseconds in a file, so that no test waits for minutes.

Its passwords are cheap to check, as the real ones take a quarter of a second at each sign-in.

Usage: python shifted_clock.py FILE ARGUMENTS...
"""

import mmap
import sys
from pathlib import Path

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from kiin.cli import main
from kiin.services import clock

if __name__ == "__main__":
    with Path(sys.argv[1]).open("r+b") as file:
        shift = memoryview(mmap.mmap(file.fileno(), 8)).cast("q")
    real_now, real_wall = clock.now, clock.wall
    clock.now = lambda: real_now() + shift[0]
    clock.wall = lambda: real_wall() + shift[0]
    PBKDF2PasswordHasher.iterations = 1
    main(sys.argv[2:])
