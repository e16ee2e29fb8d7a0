"""One entry of a calendar."""

from datetime import date
from typing import NamedTuple

from kiin.rulings import Ruling


class Occasion(NamedTuple):
    """`key` stays the same when the day moves. `page` is the name of a URL, with its arguments."""

    key: str
    ruling: Ruling
    page: tuple[str | int, ...]
    first_day: date
    last_day: date | None = None
