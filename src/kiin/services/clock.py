"""The server's time, which is the only time that the referee is told."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from datetime import time as time_of_day

from django.utils import timezone

from kiin.rulings import refusal

_NANOSECONDS = 1_000_000

# Counting from the start with a monotonic clock, a step of the wall clock costs no player any time.
# The second value is the moment at which time stands still, if there is one. Threads read the two together.
_setting: tuple[int, int | None] = ((time.time_ns() - time.monotonic_ns()) // _NANOSECONDS, None)
_changing = threading.Lock()
_pretended: int | None = None
_is_halted = False


def wall() -> int:
    """Milliseconds since 1970, by the calendar. Deadlines and games with no clock go by this."""
    return _pretended or time.time_ns() // _NANOSECONDS


@contextmanager
def pretending(day: date) -> Iterator[None]:
    """For the demo, which lives through its past before it starts to serve."""
    global _pretended
    _pretended = start_of(day)
    try:
        yield
    finally:
        _pretended = None


def now() -> int:
    """The time for games with a clock. It starts at `wall`, and falls behind whenever play is impossible."""
    origin, stop = _setting
    running = origin + time.monotonic_ns() // _NANOSECONDS
    return running if stop is None else min(running, stop)


def run_for(milliseconds: int) -> None:
    """`now` goes on from where it is, and stands still after this long unless it is told again."""
    global _setting
    with _changing:
        (origin, stop), real = _setting, time.monotonic_ns() // _NANOSECONDS
        origin = origin if stop is None else min(origin, stop - real)
        _setting = origin, origin + real + (0 if _is_halted else milliseconds)


def halt() -> None:
    """For a process that is stopping. From here `now` only keeps up with other processes."""
    global _is_halted
    _is_halted = True
    run_for(0)


def start_from(moment: int) -> None:
    with _changing:
        _move_by(moment - now())


def keep_up(moment: int) -> None:
    """Another process has already seen this moment. So all go by the one that is furthest ahead."""
    with _changing:
        if (behind := moment - now()) > 0:
            _move_by(behind)


def _move_by(milliseconds: int) -> None:
    global _setting
    (origin, stop), real = _setting, time.monotonic_ns() // _NANOSECONDS
    present = (origin + real if stop is None else min(origin + real, stop)) + milliseconds
    _setting = present - real, None if stop is None else max(stop, present)


def as_datetime(moment: int) -> datetime:
    return datetime.fromtimestamp(moment / 1000, UTC)


def day_of(moment: int) -> date:
    """In the club's time zone."""
    return timezone.localdate(as_datetime(moment))


def today() -> date:
    return day_of(wall())


def require_past(day: date) -> None:
    """Raises Refused for a day after today."""
    if day > today():
        raise refusal("day_in_future", day=day.isoformat())


def start_of(day: date) -> int:
    return int(timezone.make_aware(datetime.combine(day, time_of_day.min)).timestamp()) * 1000
