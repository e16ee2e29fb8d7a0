"""A rate that is counted in memory, for what is too frequent and too cheap to ask the database about."""

from time import monotonic

from kiin.services.limits.refusals import are_on
from kiin.services.limits.table import Rate


class Pace:
    """The whole allowance may be used at once, and it comes back evenly over the period."""

    __slots__ = ("_rate", "_whole_at")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._whole_at = 0.0

    def use(self) -> None:
        self._whole_at = max(self._whole_at, monotonic()) + self._rate.seconds / self._rate.most

    @property
    def wait(self) -> float:
        """The seconds until it is no longer overdrawn."""
        return max(0, self._whole_at - self._rate.seconds - monotonic()) if are_on() else 0

    @property
    def is_whole(self) -> bool:
        return self._whole_at <= monotonic()
