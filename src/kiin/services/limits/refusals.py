"""What is said to one who has reached a limit."""

from math import ceil

from django.conf import settings

from kiin.rulings import Refused, refusal
from kiin.services.limits.table import MINUTE, Rate

BUSY_SECONDS = 10


def are_on() -> bool:
    """A load test lifts the rates and the caps. Sizes and times always hold."""
    return bool(settings.KIIN_RATE_LIMITS)


def is_reached(held: int, most: int) -> bool:
    return held >= most and are_on()


def too_often(rate: Rate, wait: float) -> Refused:
    seconds = max(1, ceil(wait))
    return refusal("too_often", limit=rate.name, seconds=seconds, minutes=ceil(seconds / MINUTE))


def too_many_at_once() -> Refused:
    return refusal("too_many_at_once", seconds=BUSY_SECONDS)
