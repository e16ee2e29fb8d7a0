"""`kiin`, and the walk beside it, with cheap passwords and on a known day of the league's year.

Usage: python -m tests.access.conditions SHIFT ARGUMENTS...
"""

import sys
from datetime import datetime
from zoneinfo import ZoneInfo

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from kiin.cli import main
from kiin.services import clock


def shift_to_november():
    """In milliseconds. A first leg is then in play, old enough for a silence, and midnight is far off."""
    now = datetime.now(ZoneInfo("Asia/Tokyo"))
    return int((now.replace(now.year + 1, 11, 15, 12) - now).total_seconds() * 1000)


def set_up(shift):
    PBKDF2PasswordHasher.iterations = 1
    real_wall = clock.wall
    clock.wall = lambda: clock._pretended or real_wall() + shift


if __name__ == "__main__":
    set_up(int(sys.argv[1]))
    main(sys.argv[2:])
