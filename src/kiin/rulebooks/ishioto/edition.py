"""The book's figures and tables. A game stores the number of the edition that it is played under."""

from typing import Annotated, Literal

from msgspec import Struct

from kiin.referee.clock import MINUTE, SECOND, TimeControl
from kiin.rulebooks.settings import Halves, OneOf, Whole, Wholes

_Sizes = Annotated[tuple[int, ...], Wholes(9, 19)]
_Rating = Annotated[int, Whole(0, 9999)]
_Seconds = Annotated[int, Whole(10, 3600, SECOND)]
_CLOCK = {"main": Whole(0, 600, MINUTE), "byoyomi": Whole(5, 600, SECOND), "reserves": Whole(0, 30)}
_DANS = tuple(f"{dan}段" for dan in "八七六五四三二初")


class Edition(Struct, frozen=True):
    number: int = 1

    rated_sizes: _Sizes = (19,)
    rated_clocks: dict[str, Annotated[TimeControl, _CLOCK]] = {}
    rated_gap_limit: Annotated[int, Whole(1, 5000)] = 1350

    free_sizes: _Sizes = (19, 13, 9)
    free_main_minutes: Annotated[tuple[int, ...], Wholes(0, 600)] = (0, 5, 10, 15, 30, 45, 60)
    free_byoyomi_seconds: Annotated[tuple[int, ...], Wholes(5, 600)] = (30, 60)
    free_most_reserves: Annotated[int, Whole(0, 30)] = 10

    most_stones: Annotated[int, Whole(2, 9)] = 9
    even_komi: Annotated[float, Halves(15)] = 6.5
    handicap_komi: Annotated[tuple[int, ...], Wholes(-30, 30)] = (5, 4, 3, 2, 1, 0, -1, -2, -3, -4)

    absence_at_once: _Seconds = 3 * MINUTE
    absence_in_all: _Seconds = 9 * MINUTE

    base_gain: Annotated[int, Whole(1, 200)] = 12
    gain_per_100_points: Annotated[int, Whole(0, 50)] = 3
    rounding: Literal["half_up", "half_even", "down", "up"] = "half_up"  # G5
    least_gain: Annotated[int | None, Whole(0, 200, may_be_blank=True)] = 0  # G6
    most_gain: Annotated[int | None, Whole(1, 1000, may_be_blank=True)] = None

    # The handicap table: a row for every 15 points of gap from 75 up, worth its lower bound plus 8.
    first_handicap_gap: Annotated[int, Whole(1, 1000)] = 75
    points_per_komi: Annotated[int, Whole(1, 200)] = 15
    points_per_stone: Annotated[int, Whole(1, 1000)] = 150
    value_above_row: Annotated[int, Whole(0, 200)] = 8

    # Each rank's lowest rating, strongest first.
    ranks: tuple[tuple[str, _Rating], ...] = (
        ("八段", 4500),
        ("七段", 4200),
        ("六段", 3950),
        ("五段", 3750),
        ("四段", 3600),
        ("三段", 3450),
        ("二段", 3300),
        ("初段", 3150),
        *((f"{kyu}級", 3100 - 100 * kyu) for kyu in range(1, 15)),
    )
    lowest_rank: str = "15級以下"
    starts_at: Literal["bottom", "middle"] = "bottom"  # G7
    lowest_rank_start: _Rating = 1600
    highest_declared_rank: Annotated[str, OneOf(_DANS)] = "七段"


FIRST_EDITION = Edition(
    rated_clocks={
        "jikkuri": TimeControl(main=30 * MINUTE, byoyomi=60 * SECOND, reserves=0),
        "hayago": TimeControl(main=0, byoyomi=30 * SECOND, reserves=10),
    }
)
