"""What is said to one who has reached a limit."""

import logging
from math import ceil

from django.conf import settings

from kiin.rulings import Refused, refusal
from kiin.services.limits.table import MINUTE, Rate

BUSY_SECONDS = 10

logger = logging.getLogger(__name__)


def are_on() -> bool:
    """A load test lifts the rates and the caps. Sizes and times always hold."""
    return bool(settings.KIIN_RATE_LIMITS)


def is_reached(held: int, most: int) -> bool:
    return held >= most and are_on()


def too_often(rate: Rate, wait: float) -> Refused:
    seconds = max(1, ceil(wait))
    logger.warning("Somebody has reached the limit on %s, and must wait %d s", rate.name, seconds)
    return refusal("too_often", limit=rate.name, seconds=seconds, minutes=ceil(seconds / MINUTE))


def too_many_at_once() -> Refused:
    logger.warning("Somebody has too many requests or sockets at once")
    return refusal("too_many_at_once", seconds=BUSY_SECONDS)
