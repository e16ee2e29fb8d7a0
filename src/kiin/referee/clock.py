"""Main time, byoyomi and reserves (考慮時間). All times are whole milliseconds."""

from msgspec import Struct

SECOND = 1000
MINUTE = 60 * SECOND


class TimeControl(Struct, frozen=True):
    main: int
    byoyomi: int
    reserves: int
    reserve_length: int = MINUTE


class Clock(Struct, frozen=True):
    """What a player had when their turn began."""

    main: int
    reserves: int

    @classmethod
    def full(cls, control: TimeControl) -> "Clock":
        return cls(control.main, control.reserves)

    def allowance(self, control: TimeControl) -> int:
        """The longest that this turn may take. Exactly this long is in time."""
        return self.main + control.byoyomi + self.reserves * control.reserve_length

    def after(self, control: TimeControl, spent: int) -> "Clock":
        """The clock after a turn of this length. What is left of a started reserve is lost."""
        overrun = spent - self.main - control.byoyomi
        started = max(0, -(-overrun // control.reserve_length))
        return Clock(max(0, self.main - spent), max(0, self.reserves - started))
